import * as PIXI from "pixi.js";
import { canvas } from "./canvas.ts";
import type { PlaceableObject } from "./placeable.ts";

const DRAG_PIXELS = 5;

/** Of Foundry's class, the table has only the timer that turns a press into a ping. */
export const MouseInteractionManager = {
  LONG_PRESS_DURATION_MS: 500,
  longPressTimeout: null as number | null,
};

function cancelLongPress(): void {
  clearTimeout(MouseInteractionManager.longPressTimeout ?? undefined);
}

function ping({ x, y }: PIXI.Point): void {
  const ring = Object.assign(document.createElement("div"), { className: "ping" });
  Object.assign(ring.style, { left: `${x}px`, top: `${y}px` });
  ring.addEventListener("animationend", () => ring.remove());
  document.body.append(ring);
}

/** Only a drag that starts, or the button's release, stops the ping: a refused drag does not. */
function awaitLongPress(onScreen: PIXI.Point): void {
  cancelLongPress();
  const { LONG_PRESS_DURATION_MS } = MouseInteractionManager;
  MouseInteractionManager.longPressTimeout = window.setTimeout(
    ping,
    LONG_PRESS_DURATION_MS,
    onScreen,
  );
  window.addEventListener("pointerup", cancelLongPress, { once: true });
}

export interface InteractionData {
  origin: PIXI.Point;
  destination: PIXI.Point;
  screenOrigin: PIXI.Point;
  clones?: PlaceableObject[];
}

export type PointerEvent = PIXI.FederatedPointerEvent & { interactionData: InteractionData };

export interface Gestures {
  /** Answers whether the press is this object's, and so may become a drag. */
  click(event: PointerEvent): boolean;
  doubleClick(event: PointerEvent): void;
  dragStart(event: PointerEvent): boolean;
  dragMove(event: PointerEvent): void;
  drop(event: PointerEvent): void;
  /** Follows a drop too, as in Foundry. */
  dragEnd(event: PointerEvent): void;
}

let onDoubleClick: (() => void) | undefined;
let abandonDrag: (() => boolean) | undefined;

/** Gives up the drag under way, and answers whether there was one. */
export function cancelDrag(): boolean {
  return abandonDrag?.() ?? false;
}

function followPress(press: PointerEvent, gestures: Gestures): void {
  const { stage } = canvas;
  const { interactionData } = press;
  let dragging = false;
  const carry = (event: PIXI.FederatedPointerEvent): PointerEvent => {
    interactionData.destination = stage.toLocal(event.global);
    return Object.assign(event, { interactionData });
  };
  const move = (event: PIXI.FederatedPointerEvent): void => {
    const { x, y } = interactionData.screenOrigin;
    if (!dragging && Math.hypot(event.global.x - x, event.global.y - y) < DRAG_PIXELS) return;
    dragging ||= gestures.dragStart(carry(event));
    if (!dragging) return void finish();
    cancelLongPress();
    gestures.dragMove(carry(event));
  };
  const release = (event: PIXI.FederatedPointerEvent): void => {
    if (dragging && event.button === 0) gestures.drop(carry(event));
    finish();
  };
  const finish = (): boolean => {
    abandonDrag = undefined;
    stage.off("globalpointermove", move).off("pointerup", release).off("pointerupoutside", release);
    if (dragging) gestures.dragEnd(Object.assign(press, { interactionData }));
    return dragging;
  };
  cancelDrag();
  abandonDrag = finish;
  stage.on("globalpointermove", move).on("pointerup", release).on("pointerupoutside", release);
}

/** Turns the left button's presses on `object` into clicks, double clicks and drags. */
export function listenForGestures(object: PIXI.Container, gestures: Gestures): void {
  object.on("pointerdown", (raw) => {
    if (raw.button !== 0) return;
    const origin = canvas.stage.toLocal(raw.global);
    const interactionData = { origin, destination: origin, screenOrigin: raw.global.clone() };
    const event = Object.assign(raw, { interactionData });
    if (!gestures.click(event)) return;
    awaitLongPress(interactionData.screenOrigin);
    followPress(event, gestures);
    onDoubleClick = () => gestures.doubleClick(event);
  });
}

/** The browser tells a double click, which goes to whatever took its second press. */
export function listenForDoubleClicks(board: HTMLElement): void {
  window.addEventListener("pointerdown", () => (onDoubleClick = undefined), { capture: true });
  board.addEventListener("dblclick", () => onDoubleClick?.());
}
