import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import type { Manoeuvre } from "../battle/orders.ts";
import { hardRefusal, refusal } from "../battle/play.ts";
import { entryObjections, indoors, outdoors } from "../building/garrison.ts";
import { enemiesTouching, faceTouched, isEngaged, visibleTarget } from "../combat/engagement.ts";
import { normalFacing } from "../geometry/point.ts";
import type { Placement } from "../geometry/rect.ts";
import { zoneRefusal } from "../turn/deployment-zone.ts";
import { MOVEMENT_STEPS, stepObjections } from "../turn/steps.ts";
import { isBuilding, type Unit } from "../unit/unit.ts";
import { moveLeft } from "./allowance.ts";
import { planFlight, planWithdrawal } from "./disengage.ts";
import { planFace, planReform, TURNS } from "./drill.ts";
import { freeLeg } from "./leg.ts";
import { planMove, planRearMarch, planWheel } from "./march.ts";
import { roomRefusal } from "./room.ts";
import { Route, type MovePlan } from "./route.ts";
import { changeOnTheSpot } from "./wheel.ts";

/** What a unit means to do in its movement step: a manoeuvre, or some other use of its move. */
type Intent = Manoeuvre["type"] | "stay";

const IN_DEPLOYMENT: readonly Intent[] = [
  "deploy",
  "move",
  "wheel",
  "face",
  "reform",
  "enter",
  "leave",
];

function isHeld(board: Board, unit: Unit, intent: Intent): boolean {
  if (intent === "withdraw" || intent === "flee" || !isEngaged(board, unit)) return false;
  // A unit with nobody on its front may turn to meet those who have it in the flank or rear.
  const enemies = enemiesTouching(board, unit);
  return intent !== "face" || enemies.some((enemy) => faceTouched(unit, enemy) === "front");
}

/** Why the unit cannot move at all, wherever to. */
export function* movementObjections(board: Board, unit: Unit, intent: Intent): Iterable<Refusal> {
  const { battle } = board;
  if (battle.step === "deployment" && IN_DEPLOYMENT.includes(intent)) {
    if (!isBuilding(unit)) yield* stepObjections(battle, unit, ["deployment"]);
  } else if (unit.presence === "reserve") {
    // turn.reserves: it may be turned at any time, but comes on where it was put.
    if (intent !== "wheel" && intent !== "face")
      yield refusal("turn.reserves", "reserveWaits", unit);
  } else if (intent === "deploy") {
    yield refusal("turn.steps", "deploymentOver", unit);
  } else {
    yield* stepObjections(battle, unit, MOVEMENT_STEPS);
    if (unit.morale === "routed") yield refusal("morale.rout", "routed", unit);
    if (isHeld(board, unit, intent)) yield refusal("move.disengage", "engaged", unit);
    const turning = unit.thisTurn.freeTurn && (intent === "wheel" || intent === "face");
    if (unit.thisTurn.halted && !turning) yield refusal("move.allowance", "halted", unit);
  }
  if (unit.inside && !["leave", "deploy", "stay"].includes(intent)) {
    yield hardRefusal("building.hits", "indoors", unit);
  }
}

function planPlacing(board: Board, unit: Unit, { x, y, facing }: Placement): Route {
  const route = new Route(board, unit);
  const to = { ...unit, x, y, facing: normalFacing(facing), inside: null };
  const objection = roomRefusal(board, to);
  // A reserve is not on the table yet, and finds room when it arrives.
  const isPutOffTable = objection?.hard && (x !== unit.x || y !== unit.y);
  if (unit.presence !== "reserve" || isPutOffTable) route.object(objection);
  route.add({ ...freeLeg("deploy", unit, to), inches: 0 });
  return route;
}

/** building.hits: going in or out takes all that is left of the move. */
function planDoorway(board: Board, unit: Unit, order: Manoeuvre): Route {
  const route = new Route(board, unit);
  const cost = board.battle.turn ? moveLeft(board, unit) : 0;
  if (order.type === "enter") {
    const building = visibleTarget(board, order.target);
    if (!building) route.object(hardRefusal(null, "noTarget"));
    else {
      route.refusals.push(...entryObjections(board, unit, building));
      changeOnTheSpot(route, "enter", indoors(unit, building), cost);
    }
    return route;
  }
  const outside = unit.inside ? outdoors(board, unit) : undefined;
  if (outside) changeOnTheSpot(route, "leave", outside, cost);
  else route.object(hardRefusal("building.hits", unit.inside ? "noRoom" : "notIndoors", unit));
  return route;
}

/** A drag only sets a unit down during deployment, or if it has no move of its own. */
function isPlacing({ battle }: Board, unit: Unit, { type }: Manoeuvre): boolean {
  return type === "move" && (!battle.turn || isBuilding(unit) || unit.presence === "reserve");
}

function routeOf(board: Board, unit: Unit, order: Manoeuvre): Route {
  if (unit.presence === "reserve" && (order.type === "wheel" || order.type === "face")) {
    const degrees = order.type === "wheel" ? order.degrees : TURNS[order.turn];
    return planPlacing(board, unit, { ...unit, facing: unit.facing + degrees });
  }
  switch (order.type) {
    case "move":
      if (!isPlacing(board, unit, order)) return planMove(board, unit, order);
      return planPlacing(board, unit, { ...order.to, facing: unit.facing });
    case "deploy":
      return planPlacing(board, unit, order);
    case "marchRear":
      return planRearMarch(board, unit, order);
    case "wheel":
      return planWheel(board, unit, order);
    case "face":
      return planFace(board, unit, order);
    case "reform":
      return planReform(board, unit, order);
    case "withdraw":
      return planWithdrawal(board, unit);
    case "flee":
      return planFlight(board, unit, order.inches);
    case "enter":
    case "leave":
      return planDoorway(board, unit, order);
  }
}

/** The path and cost of a manoeuvre, leaving aside whether the unit may move now. */
export function planManoeuvre(board: Board, order: Manoeuvre): MovePlan {
  return routeOf(board, board.unit(order.unit), order).plan();
}

/** What a manoeuvre would do, and why it would be refused. It changes nothing. */
export function previewManoeuvre(board: Board, order: Manoeuvre): MovePlan {
  const unit = board.unit(order.unit);
  const intent = isPlacing(board, unit, order) ? "deploy" : order.type;
  const plan = planManoeuvre(board, order);
  const refusals = [...movementObjections(board, unit, intent), ...plan.refusals];
  const astray = !board.battle.turn && zoneRefusal(board, unit, plan.end, order.type);
  if (astray) refusals.push(astray);
  return { ...plan, refusals, refusal: refusals[0] };
}
