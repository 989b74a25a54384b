import { amountOf } from "../ability/ability.ts";
import { WEAPON_RULES } from "../ability/weapons.ts";
import type { Board } from "../battle/board.ts";
import { keepsRanks } from "../formation/formations.ts";
import { edgeOf, gapBetween, sideToward, type RectSide } from "../geometry/contact.ts";
import { EPSILON } from "../geometry/point.ts";
import { pointAt, remade } from "../geometry/rect.ts";
import { rampartBetween } from "../terrain/height.ts";
import { figuresOf, footprint, layoutOf, type Figure } from "../unit/footprint.ts";
import { lineOf, type Unit } from "../unit/unit.ts";

/** The figures along one side of a unit, in order, as indexes. */
function figuresAlong(figures: readonly Figure[], side: RectSide): number[] {
  const outermost: number[] = [];
  figures.forEach(({ rank, file }, index) => {
    const line = side % 180 ? rank : file;
    if (side === 90 || side === 180 || outermost[line] === undefined) outermost[line] = index;
  });
  return outermost;
}

/** The places along `row` of the figures that touch the enemy. A corner alone does not count. */
function placesInContact(
  board: Board,
  unit: Unit,
  enemy: Unit,
  side: RectSide,
  row: readonly Figure[],
): number[] {
  const { contactGap } = board.rules;
  const { base } = layoutOf(unit);
  const edge = edgeOf(footprint(unit), side);
  const width = Math.max(0, (side % 180 ? base.depth : base.width) - 2 * contactGap - 0.02);
  const gaps = row.map(({ right, forward }) => {
    const offset = side % 180 ? forward : right;
    const { x, y } = pointAt(edge, side === 90 || side === 180 ? -offset : offset, 0);
    return gapBetween(remade(edge, x, y, width, 0), footprint(enemy));
  });
  const reach = Math.max(contactGap, Math.min(...gaps)) + EPSILON;
  return [...gaps.keys()].filter((place) => gaps[place] <= reach);
}

function fightingRanks({ rules }: Board, unit: Unit): number {
  if (unit.formation === "mixedLine") return 1;
  return amountOf(rules, WEAPON_RULES[lineOf(unit).weapon].ranks);
}

/** melee.eligible: the figures that touch an enemy, and those whom close ranks let join in. */
export function fightersAgainst(
  board: Board,
  unit: Unit,
  enemy: Unit,
): { touching: number[]; supporting: number[] } {
  const figures = figuresOf(unit);
  const side = sideToward(footprint(unit), footprint(enemy));
  const row = figuresAlong(figures, side);
  const rowFigures = row.map((index) => figures[index]);
  const places = placesInContact(board, unit, enemy, side, rowFigures);
  const touching = places.map((place) => row[place]);
  // terrain.effects: only those on the ladders reach the top of a rampart.
  if (!keepsRanks(unit) || rampartBetween(board, unit, enemy)) return { touching, supporting: [] };

  const ends = [row[places[0] - 1], row[places.at(-1)! + 1]].filter((index) => index !== undefined);
  const ranks = side === 0 ? fightingRanks(board, unit) : 1;
  const behind = [...figures.keys()].filter((index) => {
    const { rank, file } = figures[index];
    return rank > 0 && rank < ranks && places.includes(file);
  });
  return { touching, supporting: [...ends, ...behind] };
}
