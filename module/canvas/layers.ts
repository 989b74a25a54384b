import { scaleOf } from "../orders/scale.ts";
import type { Point } from "../rules/geometry/point.ts";
import { zoomLabels } from "./drawing/text-zoom.ts";
import { DOTS } from "./drawing/dots.ts";

/** Our own containers, from the bottom up. Their origin is the table's corner. */
export interface Layers {
  scene: SceneDoc;
  paint: PIXI.Container;
  ground: PIXI.Container;
  guides: PIXI.Container;
  units: PIXI.Container;
  plates: PIXI.Container;
  effects: PIXI.Container;
}

/** Foundry's token layer, with its target marks, lies at 200. */
const Z_INDEXES = { ground: 90, guides: 140, units: 150, plates: 240, effects: 250 };

/** Over the scene's background, which lies at 0, and under its tiles, which lie at 500. */
const PAINT_SORT_LAYER = 100;

export let layers: Layers | undefined;

export function createLayers(scene: SceneDoc): Layers {
  const { toPixels } = scaleOf(scene);
  const lay = <Layer extends PIXI.Container>(
    layer: Layer,
    zIndex: number,
    group: PIXI.Container = canvas!.interface!,
  ): Layer => {
    layer.position.copyFrom(toPixels({ x: 0, y: 0 }));
    layer.eventMode = "none";
    layer.zIndex = zIndex;
    group.addChild(layer);
    return layer;
  };
  const primary = canvas!.primary!;
  const order = { elevation: primary.background?.elevation ?? 0, sortLayer: PAINT_SORT_LAYER };
  layers = {
    scene,
    paint: lay(Object.assign(new PIXI.Container(), order), 0, primary),
    ground: lay(new PIXI.Container(), Z_INDEXES.ground),
    guides: lay(new PIXI.Container(), Z_INDEXES.guides),
    units: lay(new PIXI.Container(), Z_INDEXES.units),
    plates: lay(new PIXI.Container(), Z_INDEXES.plates),
    effects: lay(new PIXI.Container(), Z_INDEXES.effects),
  };
  layers.units.sortableChildren = layers.plates.sortableChildren = true;
  followScale();
  return layers;
}

/** Lays a drawing over every unit, but under the labels, which its lines would strike through. */
export function overUnits<Drawing extends PIXI.Container>(
  { units }: Layers,
  drawing: Drawing,
): Drawing {
  drawing.zIndex = Number.MAX_SAFE_INTEGER;
  return units.addChild(drawing);
}

export function destroyLayers(): void {
  if (!layers) return;
  const { scene, ...containers } = layers;
  for (const layer of Object.values(containers)) layer.destroy({ children: true });
  layers = undefined;
}

/** Takes up a scale that the GM has corrected, for which Foundry does not draw the scene again. */
export function followScale(): boolean {
  if (!layers) return false;
  const { scene, ...containers } = layers;
  const scale = scaleOf(scene).pixelsPerInch / DOTS;
  for (const layer of Object.values(containers)) layer.scale.set(scale);
  return followZoom();
}

/** Gives true if the labels have changed size. */
export function followZoom(): boolean {
  return !!layers && zoomLabels(canvas!.stage!.scale.x * scaleOf(layers.scene).pixelsPerInch);
}

/** The place on the table under a point of the browser's window. */
export function tablePoint({ x, y }: Point): Point {
  return scaleOf(layers!.scene).toInches(canvas!.canvasCoordinatesFromClient({ x, y }));
}

export function screenPoint(onTable: Point): Point {
  return canvas!.clientCoordinatesFromCanvas(scaleOf(layers!.scene).toPixels(onTable));
}
