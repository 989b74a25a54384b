import { profileModelOf } from "../data/actors/profile-model.ts";
import { t } from "../i18n.ts";
import { boardOf, unitOf } from "../orders/read-battle.ts";
import { warn } from "../orders/notify.ts";
import { isOwnWrite } from "../orders/own-write.ts";
import { scaleOf } from "../orders/scale.ts";
import type { Manoeuvre } from "../rules/battle/orders.ts";
import { turnBetween, type Point } from "../rules/geometry/point.ts";
import { sendOrder } from "./send-order.ts";
import { battleHolding } from "./viewed-battle.ts";

interface Movement {
  readonly destination: Point & { width: number; height: number };
  autoRotate: boolean;
}

interface Operation {
  isUndo?: boolean;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace Hooks {
    interface HookConfig {
      preMoveToken: typeof interceptMove;
    }
  }
}

function sendInstead(combat: CombatDoc, order: Manoeuvre, { isUndo }: Operation): void {
  if (isUndo) warn(t("Canvas.undoByCard"));
  else void sendOrder(combat, order);
}

/** Keeps a moved unit's facing; in battle, cancels the move and gives it as an order. */
export function interceptMove(token: TokenDoc, movement: Movement, operation: Operation): boolean {
  if (!profileModelOf(token.actor)) return true;
  movement.autoRotate = false;
  const combat = !isOwnWrite(operation) && battleHolding(token);
  if (!combat) return true;

  const scene = token.parent!;
  const [from, to] = [token._source, movement.destination];
  const shift = {
    x: to.x - from.x + ((to.width - from.width) * scene.grid.size) / 2,
    y: to.y - from.y + ((to.height - from.height) * scene.grid.size) / 2,
  };
  // A change of size or elevation counts as movement too, but leaves the centre where it is.
  if (Math.hypot(shift.x, shift.y) < 1) return true;
  const [unit, { pixelsPerInch }] = [unitOf(token)!, scaleOf(scene)];
  const centre = { x: unit.x + shift.x / pixelsPerInch, y: unit.y + shift.y / pixelsPerInch };
  sendInstead(combat, { type: "move", unit: unit.id, to: centre, round: true }, operation);
  return false;
}

/** In battle, takes a turn out of a token's update and gives it as an order. */
export function interceptTurn(
  token: TokenDoc,
  changes: { rotation?: number | null },
  operation: Operation,
): boolean {
  const facing = changes.rotation;
  const turns = typeof facing === "number" && facing !== token._source.rotation;
  if (!turns || isOwnWrite(operation)) return true;
  const [unit, combat] = [unitOf(token), battleHolding(token)];
  if (!unit || !combat) return true;

  const order: Manoeuvre =
    boardOf(combat).battle.step === "deployment"
      ? { type: "deploy", unit: unit.id, x: unit.x, y: unit.y, facing }
      : { type: "wheel", unit: unit.id, degrees: turnBetween(unit.facing, facing) };
  sendInstead(combat, order, operation);
  delete changes.rotation;
  return Object.keys(changes).some((key) => key !== "_id");
}
