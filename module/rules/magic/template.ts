import type { Attack, Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import type { OrderOf } from "../battle/orders.ts";
import { hardRefusal, firstOf } from "../battle/play.ts";
import { armorOf, shelter } from "../combat/armor.ts";
import { visibleTarget } from "../combat/engagement.ts";
import { dicePool } from "../combat/pools.ts";
import { distance, type Point } from "../geometry/point.ts";
import type { Shape } from "../geometry/shape.ts";
import type { Unit } from "../unit/unit.ts";
import { aimObjections, casterObjections, spellOf } from "./casting.ts";
import { caughtIn, chosenFigures, type Caught } from "./caught.ts";
import { isCastOnUnit, nextSquares, spellCount, spellShapes } from "./spell-area.ts";
import type { Aim, Spell } from "./spell.ts";

export function aimOf({ points = [], target }: OrderOf<"cast">): Aim {
  return { points: points.map(({ x, y }) => ({ x, y })), target: target ?? null };
}

export function* castObjections(board: Board, order: OrderOf<"cast">): Iterable<Refusal> {
  const unit = board.unit(order.unit);
  const spell = spellOf(unit, order.spell);
  if (!spell) return yield hardRefusal("magic.casting", "noSuchSpell", unit);
  yield* casterObjections(board, unit, spell);
  yield* aimObjections(board, unit, spell, aimOf(order));
}

/** magic.damage: one roll of the spell's AD for each figure that it covers, or plain hits. */
export function spellAttack(
  board: Board,
  caster: Unit,
  spell: Spell,
  target: Unit,
  figures: number,
): Attack {
  const context = { during: "spell", opponent: target } as const;
  const blow = spell.attack
    ? { pools: [dicePool(board, caster, figures, spell.attack, context)], mostKills: figures }
    : { pools: [], sureHits: isCastOnUnit(spell) ? spellCount(spell, caster) : figures };
  return {
    kind: "spell",
    unit: caster.id,
    target: target.id,
    ...blow,
    armor: spell.saves
      ? armorOf(board, target, shelter(board, target), { during: "spell", opponent: caster })
      : null,
    figures: [],
  };
}

export function previewSpell(
  board: Board,
  order: OrderOf<"cast">,
): { shapes: Shape[]; caught: Caught[]; refusal?: Refusal } {
  const caster = board.unit(order.unit);
  const spell = spellOf(caster, order.spell);
  const refusal = firstOf(castObjections(board, order));
  if (!spell) return { shapes: [], caught: [], refusal };
  const shapes = spellShapes(board, spell, caster, order.points ?? []);
  if (shapes.length) return { shapes, caught: caughtIn(board, caster, spell, shapes), refusal };
  const target = refusal || !isCastOnUnit(spell) ? undefined : visibleTarget(board, order.target);
  const caught = target ? [{ unit: target.id, figures: chosenFigures(spell, caster, target) }] : [];
  return { shapes, caught, refusal };
}

/** Where the next square of pestilence goes: anywhere at first, and then joined to the others. */
export function snapSquare(
  board: Board,
  spell: Spell,
  laid: readonly Point[],
  pointer: Point,
): Point {
  const places = nextSquares(board, spell, laid);
  return places.sort((a, b) => distance(a, pointer) - distance(b, pointer))[0] ?? pointer;
}
