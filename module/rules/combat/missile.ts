import { modifier, type Attack, type DicePool, type Modifier } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { EPSILON } from "../geometry/point.ts";
import { isSkirmishing, layoutOf } from "../unit/footprint.ts";
import type { Ranges } from "../unit/profile.ts";
import { enchantedFigures, lineOf, type Unit } from "../unit/unit.ts";
import { missileArmor } from "./armor.ts";
import { enemiesTouching, gapOf } from "./engagement.ts";
import { fightersAgainst } from "./fighters.ts";
import { isIndirect } from "./indirect.ts";
import { mannedFigures } from "./machines.ts";
import { dicePool, type PoolContext } from "./pools.ts";

export type Band = keyof Ranges;

const BANDS: readonly Band[] = ["short", "medium", "long"];

/** missile.range */
const BAND_DICE: Record<Band, Modifier[]> = {
  short: [],
  medium: [modifier("missile.range", "mediumRange", 1 / 2)],
  long: [modifier("missile.range", "longRange", 1 / 3)],
};

export function bandAt(ranges: Ranges, inches: number): Band | undefined {
  return BANDS.find((band) => inches <= ranges[band] + EPSILON);
}

/** The unit's own ranges, and the doubled ones of missileflight.effect if any figure has it. */
export function rangeBands(unit: Unit): { ranges: Ranges; enchanted: boolean }[] {
  const { missileAttack, range } = lineOf(unit);
  if (!missileAttack) return [];
  const own = { ranges: range, enchanted: false };
  if (!enchantedFigures(unit)) return [own];
  const doubled = { short: 2 * range.short, medium: 2 * range.medium, long: 2 * range.long };
  return [own, { ranges: doubled, enchanted: true }];
}

export function longestRange(unit: Unit): number {
  return rangeBands(unit).at(-1)?.ranges.long ?? 0;
}

/** missile.sight, missile.rate and formation.special: the figures that can shoot, as indexes. */
export function shootersOf(board: Board, unit: Unit): number[] {
  const all = [...Array(mannedFigures(unit)).keys()];
  const enemies = enemiesTouching(board, unit);
  if (unit.formation === "mixedLine") {
    // The missile ranks die last.
    const missileFigures = unit.missileFigures || unit.profile.figures - unit.frontage;
    return enemies.length ? [] : all.slice(Math.max(0, all.length - missileFigures));
  }
  const busy = enemies.flatMap((enemy) => fightersAgainst(board, unit, enemy).touching);
  const able = isSkirmishing(unit) ? all.length : layoutOf(unit).files * board.rules.shootingRanks;
  return all.slice(0, able).filter((figure) => !busy.includes(figure));
}

export function missilePool(
  board: Board,
  unit: Unit,
  figures: number,
  band: Band,
  { enchanted, times: others = [], ...context }: PoolContext & { enchanted?: boolean } = {},
): DicePool {
  const times = [...BAND_DICE[band], ...others];
  if (isSkirmishing(unit)) {
    times.push(modifier("missile.sight", "skirmishing", board.rules.skirmishFire));
  }
  const pool = dicePool(board, unit, figures, lineOf(unit).missileAttack, {
    during: "missile",
    times,
    ...context,
  });
  if (!enchanted) return pool;
  const die = pool.die.map((faces) => (faces === 6 ? 8 : faces));
  return { note: { rule: "missileflight.effect", reason: "enchanted" }, ...pool, die };
}

/** A volley. Each group of figures rolls at its own band, and one out of range stays out of it. */
export function missileAttack(board: Board, unit: Unit, target: Unit): Attack {
  const shooters = shootersOf(board, unit);
  const charmed = enchantedFigures(unit);
  const gap = gapOf(unit, target);
  // flying.rules
  const lofty = (unit.altitude === "high") !== (target.altitude === "high");
  const groups = rangeBands(unit).map(({ ranges, enchanted }) => {
    const band = bandAt(ranges, gap);
    const figures = enchanted ? shooters.slice(0, charmed) : shooters.slice(charmed);
    return { enchanted, figures, band: band && lofty ? "long" : band };
  });
  const inRange = groups.filter(({ figures, band }) => figures.length && band);
  // A shot beyond all range happens only by the GM's overruling, and counts as long.
  const firing = inRange.length ? inRange : groups.filter(({ figures }) => figures.length);
  const times = isIndirect(board, unit, target)
    ? [modifier("missile.indirect", "indirect", board.rules.indirectDice)]
    : [];
  return {
    kind: "missile",
    unit: unit.id,
    target: target.id,
    pools: firing.map(({ figures, band, enchanted }, index) =>
      missilePool(board, unit, figures.length, band ?? "long", {
        enchanted,
        times,
        isLater: index > 0,
        opponent: target,
      }),
    ),
    armor: missileArmor(board, unit, target),
    figures: firing.flatMap(({ figures }) => figures),
  };
}
