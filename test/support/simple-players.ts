import { candidatesFor, commandsFor, type Command } from "../../module/rules/battle/commands.ts";
import type { Board } from "../../module/rules/battle/board.ts";
import type { Order } from "../../module/rules/battle/orders.ts";
import type { Dice } from "../../module/rules/dice.ts";
import { along, heading } from "../../module/rules/geometry/point.ts";
import { previewSpell } from "../../module/rules/magic/template.ts";
import { movingSide } from "../../module/rules/turn/steps.ts";
import { SIDE_IDS } from "../../module/rules/unit/record.ts";
import type { Unit } from "../../module/rules/unit/unit.ts";
import { enemiesOf, type Player } from "../../module/opponent/player.ts";

/** A yardstick: it shoots, casts at, charges or marches on the nearest enemy. */
export const NEAREST_ENEMY: Player = {
  chooseFirst: (_board, side) => side,
  *propose(board, unit) {
    const { id } = unit;
    if (!board.battle.turn) return;
    const enemies = enemiesOf(board, unit);
    for (const { id: target } of enemies.slice(0, 3)) {
      yield { type: "declareCharge", unit: id, target };
      yield { type: "shoot", unit: id, target };
    }
    const [enemy] = enemies;
    if (!enemy) return;
    if (movingSide(board.battle) && !unit.thisTurn.moved) {
      yield { type: "rally", unit: id };
      const to = { x: enemy.x, y: enemy.y };
      yield !unit.thisStep.attacked && { type: "move", unit: id, to, upTo: true };
    }
    for (const spell of unit.profile.spells) {
      const order: Order = { type: "cast", unit: id, spell: spell.id, points: [enemy] };
      const { caught } = previewSpell(board, order);
      yield spell.effect === "damage" && caught.some((each) => each.unit === enemy.id) && order;
    }
  },
};

function randomOrder(board: Board, unit: Unit, command: Command, dice: Dice): Order | undefined {
  const upTo = (most: number): number => dice(1, most)[0];
  const candidates = command === "marchOff" ? [] : [...candidatesFor(board, unit, command)];
  const order = candidates.at(upTo(candidates.length || 1) - 1);
  // Any place and angle, since the samples would keep the armies square to the table.
  if (order?.type === "wheel") return { ...order, degrees: upTo(1800) / 10 - 90 };
  if (order?.type !== "move") return order;
  return { ...order, to: along(unit, heading(upTo(3600) / 10), upTo(200) / 10) };
}

/** A yardstick: any of the commands that a player is offered, at random. */
export function randomPlayer(dice: Dice): Player {
  return {
    chooseFirst: () => SIDE_IDS[dice(1, 2)[0] - 1],
    *propose(board, unit) {
      const open = commandsFor(board, unit).filter(({ refusal }) => !refusal);
      for (let tries = 0; tries < 3; tries++) {
        // The extra face is the choice to give this unit no more orders.
        const offer = open[dice(1, open.length + 1)[0] - 1];
        if (!offer) return;
        yield randomOrder(board, unit, offer.command, dice);
      }
    },
  };
}
