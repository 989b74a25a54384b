/** What the Ball Game needs to know of a character. */
export interface Athletics {
  strength: number;
  dexterity: number;
  wisdom: number;
  /** The Ball Game proficiency, or null while it follows Dexterity. */
  rating: number | null;
  /** The outdoor movement rate, such as 12 for an unencumbered human. */
  movement: number;
  /** Shots through the ring. */
  fame: number;
}

/** The least and the most that a sheet or a spreadsheet may give each number. */
export const ATHLETICS_LIMITS = {
  ability: { min: 1, max: 25 },
  rating: { min: 0, max: 30 },
  movement: { min: 1, max: 60 },
  fame: { min: 0, max: 9999 },
} as const;

/** ball.check: the rating starts at Dexterity. */
export function ballRating({ rating, dexterity }: Pick<Athletics, "rating" | "dexterity">): number {
  return rating ?? dexterity;
}
