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

/** ball.check: the rating starts at Dexterity. */
export function ballRating({ rating, dexterity }: Pick<Athletics, "rating" | "dexterity">): number {
  return rating ?? dexterity;
}
