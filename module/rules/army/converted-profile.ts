import { DEFAULT_RULES, type HouseRules } from "../house-rules/house-rules.ts";
import { BLANK_LINE, BLANK_PROFILE, type Profile, type RosterLine } from "../unit/profile.ts";
import { invalidFields } from "../unit/validity.ts";
import { convert, type Working } from "./conversion.ts";
import { pointsWorking } from "./points.ts";
import type { Statistics } from "./statistics.ts";

type Arms = Partial<Pick<RosterLine, "weapon" | "missile" | "range">>;

/** AD&D statistics, and whatever else is known of the troops. */
export interface Troops extends Partial<Omit<Profile, "line" | "animal" | "hits" | "points">> {
  statistics: Statistics & Arms;
  /** A knight's animal form. It keeps the knight's Hits, and the knight's morale if it has none. */
  animal?: Omit<Statistics, "hitDice"> & Arms;
}

const CAVALRY_BASE = { width: 1, depth: 2 };

function armed(line: Partial<RosterLine>, { weapon, missile, range }: Arms): RosterLine {
  return {
    ...BLANK_LINE,
    ...line,
    weapon: weapon ?? BLANK_LINE.weapon,
    missile: missile ?? (line.missileAttack ? "other" : "none"),
    range: range ?? BLANK_LINE.range,
  };
}

/** army.conversion: a whole profile with its points, and the working of its first roster line. */
export function convertTroops(
  { statistics, animal, ...known }: Troops,
  rules: HouseRules = DEFAULT_RULES,
): { profile: Profile; working: Working[] } {
  const { line, hits, mounted, hero, working } = convert(statistics, rules);
  const { morale } = statistics;
  const traits = [...new Set([...(mounted ? ["cavalry" as const] : []), ...(known.traits ?? [])])];
  const profile: Profile = {
    ...BLANK_PROFILE,
    ...(mounted && { base: CAVALRY_BASE }),
    ...((known.kind === "hero" || known.asHero) && { figures: 1, charisma: hero.charisma ?? 0 }),
    ...(known.kind === "hero" && hero),
    ...known,
    traits,
    hits,
    line: armed(line, statistics),
    animal: animal
      ? armed(convert({ hitDice: 1, morale, ...animal }, rules).line, {
          weapon: "natural",
          ...animal,
        })
      : null,
  };
  const invalid = invalidFields(profile);
  if (invalid.length) throw new RangeError(`Out of limits or out of order: ${invalid.join(", ")}`);
  const points = pointsWorking(profile, rules);
  return { profile: { ...profile, points: points.result }, working: [...working, points] };
}
