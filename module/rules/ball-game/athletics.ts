import { nullable, whole, type Values } from "../fields/field.ts";

const ability = whole(10, { min: 1, max: 25 });

export const ATHLETICS_FIELDS = {
  strength: ability,
  dexterity: ability,
  wisdom: ability,
  /** The Ball Game proficiency, or null while it follows Dexterity. */
  rating: nullable(whole(0, { min: 0, max: 30 })),
  /** The outdoor movement rate, such as 12 for an unencumbered human. */
  movement: whole(12, { min: 1, max: 60 }),
  /** Shots through the ring. */
  fame: whole(0, { min: 0, max: 9999 }),
};

/** What the Ball Game needs to know of a character. */
export interface Athletics extends Values<typeof ATHLETICS_FIELDS> {}

/** ball.check: the rating starts at Dexterity. */
export function ballRating({ rating, dexterity }: Pick<Athletics, "rating" | "dexterity">): number {
  return rating ?? dexterity;
}
