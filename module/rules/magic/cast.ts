import * as v from "valibot";
import { spellsOf } from "../ability/breath.ts";
import type { Board } from "../battle/board.ts";
import { unitOrder } from "../battle/define-order.ts";
import type { Refusal } from "../battle/events.ts";
import { point, text } from "../battle/order-fields.ts";
import { notify } from "../battle/play.ts";
import { isSecretSpell } from "../battle/view.ts";
import { along, heading, type Point } from "../geometry/point.ts";
import { footprint } from "../unit/footprint.ts";
import { LIMITS } from "../unit/profile.ts";
import { areEnemies, type Unit } from "../unit/unit.ts";
import { castRefusal, spellOf, suitsSpell } from "./casting.ts";
import { takeEffect } from "./effects.ts";
import { isCastOnUnit, spellRange, spellReach } from "./spell-area.ts";
import { effectOf, type Spell } from "./spell.ts";
import { aimOf, castObjections } from "./template.ts";

/** ambush.conceal: only an ambush can be laid before the battle. */
function spellsAtHand({ battle }: Board, { profile }: Unit): Spell[] {
  return spellsOf(profile).filter((spell) => battle.turn || effectOf(spell).hides);
}

function* candidates(
  board: Board,
  unit: Unit,
): Iterable<{ spell: string; target?: string; points?: Point[] }> {
  for (const spell of spellsAtHand(board, unit)) {
    const near = board.near(footprint(unit), spellReach(spell, unit));
    if (isCastOnUnit(spell)) {
      for (const other of near)
        if (suitsSpell(unit, spell, other)) yield { spell: spell.id, target: other.id };
    } else {
      const ahead = along(unit, heading(unit.facing), spellRange(spell, unit) / 2 || spell.size);
      for (const { x, y } of [...near.filter((other) => areEnemies(unit, other)), ahead]) {
        yield { spell: spell.id, points: [{ x, y }] };
      }
    }
  }
}

export const cast = unitOrder({
  type: "cast",
  fields: {
    spell: text,
    points: v.optional(v.pipe(v.array(point), v.maxLength(LIMITS.hits.max))),
    target: v.optional(text),
  },
  steps: ["deployment", "magic"],
  objections: (board, order): Iterable<Refusal> => castObjections(board, order),
  carryOut(play, order) {
    const { board } = play;
    const { id, spellsUsed, thisTurn, side } = board.unit(order.unit);
    board.update(id, { spellsUsed: [...spellsUsed, order.spell] });
    const caster = board.logTurn(id, { spells: thisTurn.spells + 1 });
    const spell = spellOf(caster, order.spell)!;
    const turn = board.battle.turn + spell.delay;
    const secret = isSecretSpell(caster, spell.id) && { secret: side! };
    const details = { values: { spell: spell.name, turn }, ...secret };
    // The GM's overruling of a refusal would name the spell.
    for (const event of play.events) Object.assign(event, secret);
    if (spell.delay) {
      board.update(id, { pending: { ...aimOf(order), spell: spell.id, turn } });
      notify(play, "swamp.casting", "prepares", id, details);
    } else {
      notify(play, "magic.casting", spell.innate ? "breathes" : "casts", id, details);
      takeEffect(play, caster, spell, aimOf(order));
    }
  },
  commands: {
    cast: {
      offered: (board, unit) => spellsAtHand(board, unit).length > 0,
      candidates,
      refusal(board, unit) {
        const refusals = spellsAtHand(board, unit).map((spell) => castRefusal(board, unit, spell));
        return refusals.every(Boolean) && refusals[0];
      },
    },
  },
});
