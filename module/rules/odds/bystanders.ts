import { MutableBoard, type Board } from "../battle/board.ts";
import { casualtiesFrom, type Blow } from "../combat/casualties.ts";
import { enemiesTouching, gapOf, unitsWithin } from "../combat/engagement.ts";
import { commands, commandersOf } from "../hero/command.ts";
import { awayFromThreat, FALL_BACK, wayOut } from "../morale/failure.ts";
import { moraleRating } from "../morale/modifiers.ts";
import { canBeTested } from "../morale/triggers.ts";
import { layoutOf, reshaped } from "../unit/footprint.ts";
import { standing, type Unit } from "../unit/unit.ts";
import type { Spread } from "./spread.ts";

/** The hits that may fall on a unit in this step. */
export interface Peril extends Pick<Blow, "mostKills"> {
  hits: Spread;
}

interface Loss extends Blow {
  unit: string;
}

/** One way that things may go for the units around another. */
export interface Surroundings {
  chance: number;
  losses: Loss[];
}

/** A shape in which a unit may be left, with the lightest blow that leaves it so. */
interface Remnant {
  chance: number;
  after: Unit;
  loss?: Loss;
}

function remnantsOf({ rules }: Board, unit: Unit, { hits: spread, mostKills }: Peril): Remnant[] {
  const shapeOf = (it: Unit): string => {
    const { files, ranks } = layoutOf(it);
    return standing(it) ? `${files},${ranks}` : "";
  };
  const remnants = new Map<string, Remnant>();
  spread.forEach((chance, hits) => {
    if (!chance) return;
    const loss = { unit: unit.id, hits, mostKills };
    const after = reshaped(unit, { lost: unit.lost + casualtiesFrom(rules, unit, loss).fallen });
    const shape = shapeOf(after);
    const known = remnants.get(shape);
    if (known) known.chance += chance;
    else remnants.set(shape, { chance, after, ...(shape !== shapeOf(unit) && { loss }) });
  });
  return [...remnants.values()];
}

/** The ground that a unit covers after its losses, and the way that it would give ground. */
export function stanceOf(board: Board, unit: Unit): string {
  return [unit.x, unit.y, layoutOf(unit).files, awayFromThreat(board, unit)].join();
}

/**
 * The others whose losses bear on a unit's check. There are too many ways for them to fall to try
 * each, but they matter only in whether any is left on a flank, in the way back, in command and so
 * on. So the ways that leave the same of these are weighed together, and one stands for them all.
 */
export class Bystanders {
  readonly #others: { before: Unit; remnants: Remnant[] }[];
  readonly #known = new Map<string, Surroundings[]>();

  constructor(board: Board, unit: Unit, perilOf: (other: Unit) => Peril | undefined) {
    const around = canBeTested(unit)
      ? new Set([...unitsWithin(board, unit, FALL_BACK), ...commandersOf(board, unit)])
      : [];
    this.#others = [...around].flatMap((before) => {
      const peril = perilOf(before);
      const remnants = peril ? remnantsOf(board, before, peril) : [];
      return remnants.some(({ loss }) => loss) ? [{ before, remnants }] : [];
    });
  }

  /** For the unit as it stands on `board`, after its own losses. */
  surroundings(board: Board, unit: Unit): Surroundings[] {
    if (!this.#others.length || !canBeTested(unit)) return [{ chance: 1, losses: [] }];
    const stance = stanceOf(board, unit);
    if (!this.#known.has(stance)) this.#known.set(stance, this.#weigh(board, unit));
    return this.#known.get(stance)!;
  }

  #weigh(board: Board, unit: Unit): Surroundings[] {
    const away = awayFromThreat(board, unit);
    const { battle, rules, table, ground } = board;
    const bits = new Map<string, bigint>();
    const bitOf = (mark: string): bigint => {
      if (!bits.has(mark)) bits.set(mark, 1n << BigInt(bits.size));
      return bits.get(mark)!;
    };
    /** What the rules make of the unit with nobody about but these. */
    const marksAmong = (...others: Unit[]): string[] => {
      const units = [unit, ...others];
      const alone = new MutableBoard({ battle, rules, table, ground, areas: [], units });
      const { modifiers } = moraleRating(alone, unit, []);
      const marks = modifiers.map(({ reason, name = "" }) => reason + name);
      return wayOut(alone, unit, [], away).blocked ? [...marks, "blocked"] : marks;
    };
    const maskOf = (marks: string[]): bigint => marks.reduce((mask, it) => mask | bitOf(it), 0n);
    const opponents = enemiesTouching(board, unit).map(({ id }) => id);

    let ways = new Map([[maskOf(marksAmong()), { chance: 1, losses: [] as Loss[] }]]);
    for (const { before, remnants } of this.#others) {
      const next = new Map<bigint, Surroundings>();
      // It may have stepped up to stay in contact.
      const placed = board.unit(before.id);
      for (const { chance, after, loss } of remnants) {
        const left = reshaped(placed, { lost: after.lost });
        const marks = standing(left)
          ? marksAmong(left)
          : commands(placed, unit)
            ? ["commanderFell"]
            : [];
        // An opponent whose rear ranks fall draws the unit after it.
        const gap = standing(left) && opponents.includes(left.id) ? gapOf(unit, left) : 0;
        const mask = maskOf(gap > rules.contactGap ? [...marks, gap.toFixed(2)] : marks);
        for (const [earlier, way] of ways) {
          const known = next.get(earlier | mask);
          const losses = loss ? [...way.losses, loss] : way.losses;
          if (!known) next.set(earlier | mask, { chance: way.chance * chance, losses });
          else {
            known.chance += way.chance * chance;
            if (losses.length < known.losses.length) known.losses = losses;
          }
        }
      }
      ways = next;
    }
    return [...ways.values()];
  }
}
