import { WEAPONS, type Missile, type Weapon } from "../rules/unit/profile.ts";
import { clueTo, scan } from "./clues.ts";
import { choice, plain, type Reader } from "./values.ts";

const listed = choice("Weapon", WEAPONS, {
  natural: "claws,bite",
  other: "axe,battle axe,dagger,knife,斧,匕首",
});

/** A printed roster has one column for melee and missile weapons alike: "Maca and sling". */
export const arms: Reader<{ weapon?: Weapon; missile?: Missile }> = (value, context) => {
  const { clues } = scan(plain(value));
  const weapon = clueTo("weapon", clues)?.facts.weapon;
  const missile = clueTo("missile", clues)?.facts.missile;
  return weapon || missile ? { weapon, missile } : { weapon: listed(value, context) };
};
