import { Memo } from "../../orders/memo.ts";
import type { Board } from "../../rules/battle/board.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { figureCentres, figuresOf, layoutOf } from "../../rules/unit/footprint.ts";
import { isBuilding, type Unit } from "../../rules/unit/unit.ts";
import { DOTS } from "../drawing/dots.ts";
import { setDown } from "../drawing/pen.ts";
import { stamp } from "../drawing/stamps.ts";
import { figureTexture } from "../units/figure-art.ts";
import { near } from "./animation.ts";

/** The oldest go first. */
const MOST_TRACES = 400;

/** A fallen figure, of its unit as that stood. `nth` counts the unit's losses up to it. */
interface Trace {
  unit: Unit;
  nth: number;
  /** Made once the ground is visible. */
  picture?: PIXI.Container;
}

const kept = new Memo<PIXI.Container, Set<Trace>>();

function tracesOn(ground: PIXI.Container): Set<Trace> {
  return kept.get(ground, [], () => new Set());
}

function erase(traces: Set<Trace>, trace: Trace): void {
  traces.delete(trace);
  if (!trace.picture?.destroyed) trace.picture?.destroy({ children: true });
}

const centres = new Memo<Unit, Point[]>();

function pictureOf({ unit, nth }: Trace): PIXI.Container {
  const { width } = layoutOf(unit).base;
  const picture = new PIXI.Container();
  const stain = { width: width * 1.5, depth: width * 1.2 };
  picture.addChild(stamp("puff", { x: 0, y: 0 }, stain, { color: "#4a140c", alpha: 0.45 }));
  const figure = picture.addChild(new PIXI.Sprite(figureTexture(unit)));
  figure.anchor.set(0.5);
  figure.scale.set((0.6 * width * DOTS) / figure.texture.width);
  Object.assign(figure, { alpha: 0.5, tint: "#b8a898" });
  picture.angle = Math.random() * 360;
  const centre = centres.get(unit, [], () => figureCentres(unit))[nth - unit.lost - 1];
  setDown(picture, near(centre, 0.45));
  return picture;
}

/** Shows or hides the fallen. Those who fell while hidden are drawn only now. */
export function showTraces(ground: PIXI.Container, isShown: boolean): void {
  ground.visible = isShown;
  if (!isShown) return;
  for (const trace of tracesOn(ground)) trace.picture ??= ground.addChild(pictureOf(trace));
}

/** Leaves a unit's fallen on the ground where its first ranks stood. */
export function leaveTraces(ground: PIXI.Container, unit: Unit, fallen: number): void {
  if (isBuilding(unit) || !fallen) return;
  const traces = tracesOn(ground);
  for (let count = 1; count <= Math.min(fallen, figuresOf(unit).length); count++) {
    traces.add({ unit, nth: unit.lost + count });
  }
  for (const trace of [...traces].slice(0, -MOST_TRACES)) erase(traces, trace);
  showTraces(ground, ground.visible);
}

/** Takes away those who have not fallen on this board, as after an Undo; with no board, all. */
export function trimTraces(ground: PIXI.Container, board?: Board): void {
  const traces = tracesOn(ground);
  for (const trace of traces) {
    if (trace.nth > (board?.find(trace.unit.id)?.lost ?? 0)) erase(traces, trace);
  }
}
