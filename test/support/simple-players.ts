import { candidatesFor, commandsFor, type Command } from "../../module/rules/battle/commands.ts";
import type { Board } from "../../module/rules/battle/board.ts";
import type { Order } from "../../module/rules/battle/orders.ts";
import type { Dice } from "../../module/rules/dice.ts";
import { gapOf } from "../../module/rules/combat/engagement.ts";
import { along, bearing, heading, turnBetween } from "../../module/rules/geometry/point.ts";
import { previewSpell } from "../../module/rules/magic/template.ts";
import { movingSide } from "../../module/rules/turn/steps.ts";
import { SIDE_IDS } from "../../module/rules/unit/record.ts";
import { groundAtStake } from "../../module/rules/objective/objective.ts";
import { liesOn, patchOf } from "../../module/rules/terrain/terrain.ts";
import { footprint } from "../../module/rules/unit/footprint.ts";
import { lineOf, type Unit } from "../../module/rules/unit/unit.ts";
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
    for (const spell of board.battle.step === "magic" ? unit.profile.spells : []) {
      const order: Order = { type: "cast", unit: id, spell: spell.id, points: [enemy] };
      const { caught } = previewSpell(board, order);
      yield spell.effect === "damage" && caught.some((each) => each.unit === enemy.id) && order;
    }
  },
};

/** A yardstick: it goes for the nearest enemy, with all who can in mixed lines that fire at will. */
export const MIXED_LINES: Player = {
  ...NEAREST_ENEMY,
  *propose(board, unit) {
    if (board.battle.turn) return yield* NEAREST_ENEMY.propose(board, unit);
    const { id, formation, firesAtWill } = unit;
    yield formation !== "mixedLine"
      ? { type: "reform", unit: id, formation: "mixedLine", frontage: 4 }
      : !firesAtWill && { type: "fireAtWill", unit: id, on: true };
  },
};

/** A yardstick: it never leaves its place, but turns to the nearest enemy, shoots and casts. */
export const STAND_AND_SHOOT: Player = {
  chooseFirst: (_board, side) => side,
  *propose(board, unit) {
    const { id } = unit;
    yield !unit.firesAtWill && { type: "fireAtWill", unit: id, on: true };
    for (const order of NEAREST_ENEMY.propose(board, unit)) {
      yield order && "type" in order && !["move", "declareCharge"].includes(order.type) && order;
    }
    const [enemy] = enemiesOf(board, unit);
    const degrees = enemy ? turnBetween(unit.facing, bearing(unit, enemy)) : 0;
    const turns = board.battle.turn > 0 && Math.abs(degrees) > 45;
    yield turns && { type: "wheel", unit: id, degrees, upTo: true };
  },
};

/** A yardstick: its missile troops shoot and back away, and the rest go for the nearest enemy. */
export const KITE: Player = {
  chooseFirst: (_board, side) => side,
  *propose(board, unit) {
    const { missileAttack, range } = lineOf(unit);
    const [enemy] = enemiesOf(board, unit);
    if (!missileAttack || !enemy || gapOf(unit, enemy) > range.long) {
      return yield* NEAREST_ENEMY.propose(board, unit);
    }
    yield* STAND_AND_SHOOT.propose(board, unit);
    const to = along(unit, heading(bearing(enemy, unit)), range.long - gapOf(unit, enemy));
    const backs = board.battle.turn > 0 && !unit.thisTurn.moved;
    yield backs && { type: "move", unit: unit.id, to, upTo: true };
  },
};

/** A yardstick: it marches onto the ground that scores, and there stands and shoots. */
export const SIT_ON_OBJECTIVE: Player = {
  chooseFirst: (_board, side) => side,
  *propose(board, unit) {
    const ground = board.ground.find(({ id }) => groundAtStake(board.battle).includes(id));
    const goes = ground && board.battle.turn && !unit.thisTurn.moved;
    if (goes && !liesOn(footprint(unit), patchOf(ground))) {
      yield { type: "move", unit: unit.id, to: patchOf(ground).centre, upTo: true };
    }
    yield* STAND_AND_SHOOT.propose(board, unit);
  },
};

/** It gives no orders. */
export const IDLE: Player = { chooseFirst: (_board, side) => side, propose: () => [] };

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
