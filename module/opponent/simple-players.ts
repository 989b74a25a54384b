import { commandsFor, targetsFor, type Command } from "../rules/battle/commands.ts";
import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import type { Dice } from "../rules/dice.ts";
import { along, heading } from "../rules/geometry/point.ts";
import { previewSpell } from "../rules/magic/template.ts";
import { movingSide } from "../rules/turn/steps.ts";
import { SIDE_IDS } from "../rules/unit/record.ts";
import { ALTITUDES, FORMATIONS } from "../rules/unit/status.ts";
import { isPresent, standing, type Unit } from "../rules/unit/unit.ts";
import { enemiesOf, type Player } from "./player.ts";

/** A yardstick: it shoots, casts at, charges or marches on the nearest enemy. */
export const NEAREST_ENEMY: Player = {
  chooseFirst: (_field, side) => side,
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
  const oneOf = <Item>(items: readonly Item[]): Item => items[upTo(items.length || 1) - 1];
  const spot = (inches: number): { x: number; y: number } =>
    along(unit, heading(unit.facing + upTo(3600) / 10), upTo(inches * 10) / 10);
  const id = { unit: unit.id };
  switch (command) {
    case "move":
    case "forcedMarch":
      return { type: "move", ...id, to: spot(20), upTo: true, forced: command === "forcedMarch" };
    case "marchOff":
      return undefined;
    case "marchRear":
      return { type: "marchRear", ...id, inches: upTo(60) / 10, upTo: true };
    case "wheel":
      return { type: "wheel", ...id, degrees: upTo(1800) / 10 - 90, upTo: true };
    case "faceLeft":
    case "faceRight":
    case "faceAbout":
      return { type: "face", ...id, turn: oneOf(["left", "right", "about"] as const) };
    case "frontage":
      return { type: "reform", ...id, frontage: upTo(Math.min(10, standing(unit))) };
    case "formation":
      return { type: "reform", ...id, formation: oneOf(FORMATIONS) };
    case "climb":
    case "descend":
      return { type: "climb", ...id, altitude: oneOf(ALTITUDES) };
    case "fireAtWill":
      return { type: "fireAtWill", ...id, on: !unit.firesAtWill };
    case "spring":
      return { type: "spring", ...id, facing: unit.facing + upTo(360) };
    case "cast": {
      const friends = board.units().filter((other) => other.side === unit.side && isPresent(other));
      const spell = oneOf(unit.profile.spells);
      const points = [spot(Math.max(1, Math.floor(spell.range)))];
      return { type: "cast", ...id, spell: spell.id, points, target: oneOf(friends).id };
    }
    case "declareCharge":
    case "shoot":
    case "passBy":
    case "batter":
    case "ignite":
    case "enter": {
      const target = oneOf(targetsFor(board, unit, command));
      return target && { type: command, ...id, target: target.id };
    }
    default:
      return { type: command, ...id };
  }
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
