import * as v from "valibot";
import { targetedOrder, unitOrder } from "../battle/define-order.ts";
import { modifier, type Attack, type Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { hardRefusal, notify, refusal } from "../battle/play.ts";
import { meleeArmor } from "../combat/armor.ts";
import { enemiesTouching, gapOf } from "../combat/engagement.ts";
import { exchangeBlows } from "../combat/fight.ts";
import { canFight, meleePool } from "../combat/melee.ts";
import { EPSILON } from "../geometry/point.ts";
import { daresPestilence } from "../magic/pestilence-entry.ts";
import { figuresInside, pestilenceNear } from "../magic/pestilence.ts";
import { DRILL_STEPS, MOVEMENT_STEPS } from "../turn/steps.ts";
import { changed } from "../unit/changed.ts";
import { footprint, layoutOf } from "../unit/footprint.ts";
import { ALTITUDES, type Altitude } from "../unit/status.ts";
import { areEnemies, checksMorale, flightOf, isAloft, standing, type Unit } from "../unit/unit.ts";
import { affordsShare, shareSpent, withShareSpent } from "./allowance.ts";
import { companyRefusal } from "./contact-rules.ts";
import { movementObjections } from "./manoeuvres.ts";
import { settle } from "./relocate.ts";
import { roomRefusal } from "./room.ts";

/** flying.rules: the share of its move that the unit will have used. Coming down is free. */
function shareAfterClimb(board: Board, unit: Unit, altitude: Altitude): number {
  const levels = Math.max(0, ALTITUDES.indexOf(altitude) - ALTITUDES.indexOf(unit.altitude));
  return shareSpent(board, unit) + levels / board.rules.climbsPerMove;
}

function* flierObjections(unit: Unit, { altitude }: { altitude: Altitude }): Iterable<Refusal> {
  if (altitude === unit.altitude) yield hardRefusal(null, "noChange", unit);
  if (!flightOf(unit) && altitude !== "landed")
    yield hardRefusal("flying.rules", "cannotFly", unit);
  if (unit.inside) yield hardRefusal("building.hits", "indoors", unit);
}

function* climbObjections(board: Board, unit: Unit, altitude: Altitude): Iterable<Refusal> {
  const moved = changed(unit, { altitude });
  if (board.battle.turn) {
    yield* movementObjections(board, unit, "stay");
    if (!affordsShare(board, unit, shareAfterClimb(board, unit, altitude))) {
      yield refusal("flying.rules", "noMoveLeft", unit);
    }
  }
  const objection = roomRefusal(board, moved) ?? companyRefusal(board, unit, moved, false);
  if (objection) yield objection;
}

function levelsUp({ altitude }: Unit, levels: number): { altitude: Altitude }[] {
  return [{ altitude: ALTITUDES[ALTITUDES.indexOf(altitude) + levels] ?? altitude }];
}

export const climb = unitOrder({
  type: "climb",
  fields: { altitude: v.picklist(ALTITUDES) },
  steps: DRILL_STEPS,
  moves: true,
  lasting: flierObjections,
  objections: (board, { unit, altitude }) => climbObjections(board, board.unit(unit), altitude),
  carryOut(play, { unit: id, altitude }) {
    const { board } = play;
    const unit = board.unit(id);
    const landing = changed(unit, { altitude });
    const infected = figuresInside(landing, pestilenceNear(board, landing, 0)).length > 0;
    if (infected && checksMorale(unit) && !daresPestilence(play, unit)) return;
    const share = board.battle.turn ? shareAfterClimb(board, unit, altitude) : 0;
    const moved = board.put(withShareSpent(board, { ...board.unit(id), altitude }, share));
    notify(play, "flying.rules", altitude, id);
    if (!board.battle.turn) return;
    if (enemiesTouching(board, moved).length) board.logTurn(id, { halted: true });
    settle(play, id, [{ how: "turn", from: moved, to: moved, inches: 0, cost: 0 }]);
  },
  commands: {
    climb: {
      offered: (_board, unit) => !!flightOf(unit) && unit.altitude !== "high",
      candidates: (_board, unit) => levelsUp(unit, 1),
    },
    descend: {
      offered: (_board, unit) => unit.altitude !== "landed",
      candidates: (_board, unit) => levelsUp(unit, -1),
    },
  },
});

function* swoopObjections(_board: Board, unit: Unit): Iterable<Refusal> {
  if (unit.altitude !== "low") yield hardRefusal("flying.rules", "notLow", unit);
  if (!canFight(unit)) yield hardRefusal("melee.eligible", "cannotFight", unit);
  if (unit.morale !== "good") yield refusal("morale.shaken", "needsGoodOrder", unit);
  if (unit.thisTurn.passedBy) yield refusal("flying.rules", "alreadyFought", unit);
}

function* passByObjections(board: Board, unit: Unit, target: Unit): Iterable<Refusal> {
  const at = { other: target.id };
  if (!areEnemies(unit, target)) yield hardRefusal(null, "notEnemy", unit, at);
  if (isAloft(target) || target.inside) yield refusal("flying.rules", "notInTheOpen", unit, at);
  if (gapOf(unit, target) > board.rules.contactGap + EPSILON) {
    yield refusal("flying.rules", "notOverhead", unit, at);
  }
}

/** flying.rules: the fliers' front rank strikes, and those under its width answer. */
export function passByAttacks(board: Board, unit: Unit, target: Unit): Attack[] {
  const under = Math.ceil(footprint(unit).width / target.profile.base.width - EPSILON);
  const times = [modifier("flying.rules", "passBy", board.rules.passByDice)];
  const strike = (from: Unit, at: Unit, count: number): Attack => ({
    kind: "passBy",
    unit: from.id,
    target: at.id,
    pools: [meleePool(board, from, count, { times, opponent: at })],
    armor: meleeArmor(board, from, at),
    figures: Array.from({ length: count }, (_, index) => index),
  });
  const answer = canFight(target) ? [strike(target, unit, Math.min(standing(target), under))] : [];
  return [strike(unit, target, layoutOf(unit).files), ...answer];
}

export const passBy = targetedOrder({
  type: "passBy",
  steps: MOVEMENT_STEPS,
  offered: (_board, unit) => unit.altitude === "low",
  unitObjections: swoopObjections,
  targetObjections: passByObjections,
  noTarget: (_board, unit) => refusal("flying.rules", "nobodyBelow", unit),
  attacks: passByAttacks,
  carryOut(play, { unit, target }) {
    const { board } = play;
    exchangeBlows(play, passByAttacks(board, board.unit(unit), board.unit(target)));
    board.logTurn(unit, { passedBy: true });
  },
});
