import { firstOf, notify, type Play } from "../battle/play.ts";
import { enemiesTouching, isAhead, isEngaged, visibleTarget } from "../combat/engagement.ts";
import { passesGate } from "../morale/check.ts";
import { moraleRating } from "../morale/modifiers.ts";
import { movementObjections } from "../movement/manoeuvres.ts";
import { marchToward } from "../movement/march.ts";
import { Route, type MovePlan } from "../movement/route.ts";
import { travel } from "../movement/travel.ts";
import type { SideId } from "../unit/record.ts";
import { checksMorale, isPresent, type Unit } from "../unit/unit.ts";
import { chargePath, shortChargePath } from "./charge-path.ts";

function findsNerve(play: Play, unit: Unit): boolean {
  if (unit.thisTurn.charge === "forced" || !checksMorale(unit)) return true;
  if (passesGate(play, unit.id, "charge", moraleRating(play.board, unit, []))) return true;
  play.board.logTurn(unit.id, { halted: true });
  notify(play, "charge.move", "balks", unit.id);
  return false;
}

/** charge.move: says whether the charge strikes home. */
function runCharge(play: Play, unit: Unit): boolean {
  const { board } = play;
  const { id } = unit;
  const target = visibleTarget(board, unit.thisTurn.chargeTarget);
  const met = target?.thisTurn.charge === "struck" && target.thisTurn.chargeTarget === id;
  const opponents = unit.morale === "good" && !unit.inside ? enemiesTouching(board, unit) : [];
  const ahead = opponents.filter((it) => it.morale !== "routed" && isAhead(board, unit, it));
  if (met && opponents.includes(target) && ahead.every((it) => it === target)) {
    return findsNerve(play, unit);
  }
  if (ahead.length) {
    if (!findsNerve(play, unit)) return false;
    board.logTurn(id, { chargeTarget: null });
    notify(play, "charge.bonus", "chargeMet", id, { other: ahead[0].id });
    return true;
  }
  const caught = unit.morale !== "good" || unit.inside || isEngaged(board, unit);
  if (!target || caught || target.altitude !== unit.altitude) {
    notify(play, "charge.move", "chargeOff", id);
    return false;
  }
  if (!findsNerve(play, unit)) return false;

  let plan = chargePath(board, board.unit(id), target);
  const reaches = !plan.refusal;
  if (!reaches) plan = shortChargePath(board, board.unit(id), target);
  // Another enemy who has stepped into its way takes the charge; an ambush in its way spoils it.
  let quarry = reaches || plan.contact !== target.id ? plan.contact : null;
  const fallShort = (): MovePlan => {
    quarry = null;
    return shortChargePath(board, board.unit(id), target);
  };
  const contact = plan.refusal ? null : travel(play, id, plan, fallShort);
  const struck = contact !== null && contact === quarry;
  if (struck) board.logTurn(id, { chargeTarget: contact });
  if (isPresent(board.logTurn(id, { halted: true })) && !struck) {
    notify(play, "charge.move", "fallsShort", id, { other: target.id });
  }
  return struck;
}

/** charge.discipline: a pursuer spends its move going after its quarry. */
function pursue(play: Play, id: string): void {
  const { board } = play;
  const quarry = visibleTarget(board, board.unit(id).pursues);
  const unit = board.update(id, { pursues: null });
  if (!quarry || unit.morale !== "good" || firstOf(movementObjections(board, unit, "move"))) return;
  const chase = (): MovePlan => {
    const route = new Route(board, unit, true);
    marchToward(route, quarry, "pursue");
    return route.plan();
  };
  const plan = chase();
  if (!plan.refusal) travel(play, id, plan, chase);
  board.logTurn(id, { halted: true });
}

/** Chargers and pursuers move first, as their side's movement step opens. */
export function runCharges(play: Play, side: SideId): void {
  const { board } = play;
  for (const unit of board.units()) {
    if (unit.side !== side || !isPresent(unit)) continue;
    if (unit.thisTurn.charge === "declared" || unit.thisTurn.charge === "forced") {
      const struck = runCharge(play, unit);
      const charger = board.logTurn(unit.id, { charge: struck ? "struck" : "spent" });
      const other = charger.thisTurn.chargeTarget;
      if (struck && other && isPresent(charger)) {
        notify(play, "charge.bonus", "chargeStrikes", unit.id, { other });
      }
    }
    if (unit.pursues) pursue(play, unit.id);
  }
}

/** charge.bonus: a charge that struck home is over with the turn's melee. */
export function spendCharges({ board }: Play): void {
  for (const { id, thisTurn } of board.units()) {
    if (thisTurn.charge === "struck") board.logTurn(id, { charge: "spent" });
  }
}
