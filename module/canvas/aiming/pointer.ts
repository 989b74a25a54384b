import { mayCommand } from "../../orders/players.ts";
import type { Command } from "../../rules/battle/commands.ts";
import { along, distance, minus, type Point } from "../../rules/geometry/point.ts";
import { standing, type Unit } from "../../rules/unit/unit.ts";
import { isDrawingTerrain } from "../ground/terrain-brush.ts";
import { reachFor } from "../guides.ts";
import { layers, tablePoint } from "../layers.ts";
import { situationOf, unitsAt, viewedBattle } from "../viewed-battle.ts";
import type { Pointer } from "./aim.ts";
import type { Aiming } from "./aiming.ts";
import { deployTogether } from "./deploy-together.ts";
import { hoverAt } from "./hover.ts";
import { hidePreview } from "./preview.ts";

/** Pixels that a pressed pointer travels before it is a drag. */
const DRAG_DISTANCE = 8;
const [LEFT, RIGHT] = [0, 2];

interface Hand {
  aiming(): Aiming | undefined;
  start(unit: string, command: Command): Aiming;
}

/** A button that went down on the canvas: to aim, on one of the user's units, or neither. */
interface Press {
  button: number;
  onScreen: Point;
  onTable: Point;
  aims: boolean;
  unit?: Unit;
  drag?: Aiming;
}

function pointerOf(event: PointerEvent): Pointer {
  return { ...tablePoint(event), exact: event.shiftKey };
}

function isOnCanvas(event: Event): boolean {
  return !!layers && !isDrawingTerrain() && event.target === canvas!.app!.view;
}

function ownUnitAt(point: Point): Unit | undefined {
  const battle = viewedBattle();
  if (!battle || !canvas!.tokens!.active || game.activeTool !== "select") return undefined;
  return unitsAt(battle.board.units(), point).find(
    (unit) => standing(unit) && unit.presence !== "fled" && mayCommand(battle.combat, unit),
  );
}

/** A click follows the pointer's arrival, which leaves time to work out the unit's orders and reach. */
function foreseeClick(point: Point): void {
  const situation = situationOf(ownUnitAt(point)?.id);
  if (situation) reachFor(situation);
}

/** Foundry selects the uppermost token, which may be an enemy flier or the garrison's building. */
function select({ id }: Unit, { alone }: { alone: boolean }): void {
  const token = canvas!.tokens!.get(id);
  if (!token?.visible) return;
  // Foundry's click on a token that is selected already lets go of no other.
  if (alone || !token.controlled) token.control({ releaseOthers: true });
}

/** Foundry's own drag never starts, so it would take the held button for a long press, and ping. */
function cancelPing(): void {
  clearTimeout(foundry.canvas.interaction.MouseInteractionManager.longPressTimeout ?? undefined);
}

/** Aims, drags and hovers with the mouse. Only a click that aims is kept from Foundry. */
export function listenToPointer(hand: Hand): void {
  let press: Press | undefined;
  let hovering = false;
  const hasTravelled = (event: PointerEvent, from: Press): boolean =>
    distance(event, from.onScreen) >= DRAG_DISTANCE;

  const onDown = (event: PointerEvent): void => {
    if (press?.drag && hand.aiming() === press.drag) press.drag.end();
    press = undefined;
    if (!isOnCanvas(event)) return;
    const { button } = event;
    const onTable = tablePoint(event);
    const aims = button === LEFT && !!hand.aiming()?.aim;
    const unit = button === LEFT && !aims ? ownUnitAt(onTable) : undefined;
    press = { button, onScreen: event, onTable, aims, unit };
    if (aims) event.stopImmediatePropagation();
  };

  const onMove = (event: PointerEvent): void => {
    // Foundry makes up a move whenever the view shifts, which would undo aiming by keys.
    if (!layers || !event.isTrusted) return;
    if (press?.unit) cancelPing();
    if (press?.unit && !press.drag && hasTravelled(event, press) && viewedBattle()) {
      select(press.unit, { alone: false });
      press.drag = hand.start(press.unit.id, "move");
    }
    const aiming = hand.aiming();
    const pointer = pointerOf(event);
    const hovers = !aiming && isOnCanvas(event);
    if (press?.drag && aiming === press.drag) {
      // A second button gives no pointerdown of its own; as in Foundry, it drops the drag.
      if (event.button === RIGHT) return aiming.end();
      aiming.point({ ...pointer, ...along(pointer, minus(press.unit!, press.onTable), 1) });
    } else if (hovers) {
      hoverAt(pointer);
      foreseeClick(pointer);
    } else if (isOnCanvas(event)) aiming?.point(pointer);
    else if (hovering && !aiming && !(event.target as Element).closest?.("#maztica-order-bar")) {
      hidePreview();
    }
    hovering = hovers;
  };

  const onUp = (event: PointerEvent): void => {
    const [released, aiming] = [press, hand.aiming()];
    press = undefined;
    if (!released || !layers) return;
    const { aims, button, drag, unit } = released;
    if (aims) {
      event.stopImmediatePropagation();
      aiming?.point(pointerOf(event));
      aiming?.confirm();
    } else if (drag) {
      if (aiming !== drag) return;
      if (!isOnCanvas(event)) return drag.end();
      const shift = minus(pointerOf(event), released.onTable);
      if (deployTogether(drag.situation, shift)) drag.end();
      else void drag.drop();
    } else if (button === RIGHT && !hasTravelled(event, released)) aiming?.back();
    else if (unit?.presence === "ambush" && viewedBattle()) hand.start(unit.id, "spring");
    // A player cannot select a reserve's hidden token either.
    else if (unit?.presence === "reserve" && !game.user!.isGM && viewedBattle())
      hand.start(unit.id, "wheel");
    else if (unit && !event.shiftKey) select(unit, { alone: true });
  };

  addEventListener("pointerdown", onDown, { capture: true });
  addEventListener("pointermove", onMove, { capture: true });
  addEventListener("pointerup", onUp, { capture: true });
}
