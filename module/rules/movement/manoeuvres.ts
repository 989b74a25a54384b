import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { hardRefusal, refusal } from "../battle/play.ts";
import type { Step } from "../battle/state.ts";
import { enemiesTouching, faceTouched, isEngaged } from "../combat/engagement.ts";
import { normalFacing } from "../geometry/point.ts";
import type { Placement } from "../geometry/rect.ts";
import { MOVEMENT_STEPS, stepObjections } from "../turn/steps.ts";
import { changed } from "../unit/changed.ts";
import { isBuilding, type Unit } from "../unit/unit.ts";
import { freeLeg } from "./leg.ts";
import { roomRefusal } from "./room.ts";
import { Route } from "./route.ts";

/** What a unit means to do, as far as the limits on moving care. `stay` uses its move in place. */
export type Intent = "move" | "deploy" | "wheel" | "face" | "disengage" | "leave" | "stay";

function isHeld(board: Board, unit: Unit, intent: Intent): boolean {
  if (intent === "disengage" || !isEngaged(board, unit)) return false;
  // A unit with nobody on its front may turn to meet those who have it in the flank or rear.
  const enemies = enemiesTouching(board, unit);
  return intent !== "face" || enemies.some((enemy) => faceTouched(unit, enemy) === "front");
}

/** Why the unit cannot move at all, wherever to. */
export function* movementObjections(
  board: Board,
  unit: Unit,
  intent: Intent,
  steps: readonly Step[] = MOVEMENT_STEPS,
): Iterable<Refusal> {
  const { battle } = board;
  if (battle.step === "deployment" && steps.includes("deployment")) {
    if (!isBuilding(unit)) yield* stepObjections(battle, unit, steps);
  } else if (unit.presence === "reserve") {
    // turn.reserves: it may be turned at any time, but comes on where it was put.
    if (intent !== "wheel" && intent !== "face")
      yield refusal("turn.reserves", "reserveWaits", unit);
  } else if (intent === "deploy") {
    yield refusal("turn.steps", "deploymentOver", unit);
  } else {
    yield* stepObjections(battle, unit, steps);
    if (unit.morale === "routed") yield refusal("morale.rout", "routed", unit);
    if (isHeld(board, unit, intent)) yield refusal("move.disengage", "engaged", unit);
    const turning = unit.thisTurn.freeTurn && (intent === "wheel" || intent === "face");
    if (unit.thisTurn.halted && !turning) yield refusal("move.allowance", "halted", unit);
  }
  if (unit.inside && !["leave", "deploy", "stay"].includes(intent)) {
    yield hardRefusal("building.hits", "indoors", unit);
  }
}

export function planPlacing(board: Board, unit: Unit, { x, y, facing }: Placement): Route {
  const route = new Route(board, unit);
  const to = changed(unit, { x, y, facing: normalFacing(facing), inside: null });
  const objection = roomRefusal(board, to);
  // A reserve is not on the table yet, and finds room when it arrives.
  const isPutOffTable = objection?.hard && (x !== unit.x || y !== unit.y);
  if (unit.presence !== "reserve" || isPutOffTable) route.object(objection);
  route.add({ ...freeLeg("deploy", unit, to), inches: 0 });
  return route;
}

/** turn.reserves: a reserve turns where it waits. */
export function turnInReserve(board: Board, unit: Unit, degrees: number): Route | undefined {
  if (unit.presence !== "reserve") return undefined;
  return planPlacing(board, unit, changed(unit, { facing: unit.facing + degrees }));
}
