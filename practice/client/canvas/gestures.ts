import * as PIXI from "pixi.js";
import { canvas } from "./canvas.ts";
import type { PlaceableObject } from "./placeable.ts";

const DRAG_PIXELS = 5;
const DOUBLE_CLICK_MS = 400;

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
    if (dragging) gestures.dragMove(carry(event));
    else finish();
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
  let last = { time: -Infinity, x: 0, y: 0 };
  object.on("pointerdown", (raw) => {
    if (raw.button !== 0) return;
    const origin = canvas.stage.toLocal(raw.global);
    const screenOrigin = raw.global.clone();
    const event = Object.assign(raw, {
      interactionData: { origin, destination: origin, screenOrigin },
    });
    const { x, y } = screenOrigin;
    const time = (raw.nativeEvent as Event).timeStamp;
    const again =
      time - last.time < DOUBLE_CLICK_MS && Math.hypot(x - last.x, y - last.y) < DRAG_PIXELS;
    last = { time: again ? -Infinity : time, x, y };
    if (!gestures.click(event)) return;
    followPress(event, gestures);
    // A second press that goes on to drag is no double click, so wait for its release.
    if (again) onStillRelease(event, gestures);
  });
}

function onStillRelease({ interactionData }: PointerEvent, gestures: Gestures): void {
  const { x, y } = interactionData.screenOrigin;
  canvas.stage.once("pointerup", (release) => {
    const still = Math.hypot(release.global.x - x, release.global.y - y) < DRAG_PIXELS;
    if (still) gestures.doubleClick(Object.assign(release, { interactionData }));
  });
}
