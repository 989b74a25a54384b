import { battleOf } from "../../orders/battles.ts";
import { viewOf } from "../../orders/players.ts";
import { scaleOf } from "../../orders/scale.ts";
import type { Point } from "../../rules/geometry/point.ts";
import type { Size } from "../../rules/geometry/rect.ts";
import { Label } from "../drawing/label.ts";
import { DOTS } from "../drawing/dots.ts";
import { setDown } from "../drawing/pen.ts";
import { layers as viewed, tablePoint, type Layers } from "../layers.ts";
import { showFronts } from "./fronts.ts";
import type { Piece } from "./piece.ts";
import { layOutLabels, type Labelled, type PlateSpot } from "./plate-layout.ts";
import { surroundingsOf } from "./surroundings.ts";

/** Where each caption was set down, before it gave way to anything. */
const homes = new WeakMap<Label, Point>();

/** The names of terrain that have a clear place, and wait to be pointed at. */
let waiting: Label[] = [];
let pointer: Point | undefined;

export function labelsIn(container: PIXI.Container): Label[] {
  return container.children.flatMap((child) => {
    if (child instanceof Label) return child.size ? child : [];
    return child instanceof PIXI.Container ? labelsIn(child) : [];
  });
}

function homeOf(label: Label): Point {
  if (!homes.has(label)) homes.set(label, { x: label.x / DOTS, y: label.y / DOTS });
  return homes.get(label)!;
}

function nameGroundAtPointer(): void {
  for (const label of waiting) label.renderable = !!pointer && label.names!(pointer);
}

addEventListener(
  "pointermove",
  (event) => {
    if (!viewed || !waiting.length) return;
    pointer = event.target === canvas!.app!.view ? tablePoint(event) : undefined;
    nameGroundAtPointer();
  },
  { capture: true },
);

/** Sets the captions down clear of the units and their labels, and gives those labels' places. */
export function placeCaptions(units: Labelled[], labels: Label[], table: Size): PlateSpot[] {
  const ranked = labels.toSorted((a, b) => Number(!!a.names) - Number(!!b.names));
  const wanted = ranked.map((label) => ({
    ...homeOf(label),
    ...label.size!,
    isGoal: label.isGoal,
    orAt: label.orAt,
    names: label.names,
  }));
  const { spots, captions } = layOutLabels(units, wanted, table);
  ranked.forEach((label, index) => {
    label.renderable = !!captions[index];
    if (captions[index]) setDown(label, captions[index]);
  });
  return spots;
}

/** Puts each label where it hides nothing, and marks the fights and the charges. */
export function arrange(layers: Layers, pieces: readonly Piece[]): void {
  const combat = battleOf(layers.scene);
  const board = combat && viewOf(combat);
  const { holds, isFar } = surroundingsOf(layers);
  const units = pieces.map((piece) => piece.shown).filter((unit) => !!unit);
  showFronts(layers.units, board, units, isFar);

  const labels = [layers.guides, layers.ground]
    .flatMap(labelsIn)
    .filter((label) => (label.renderable = !isFar && holds(homeOf(label), label.size!.width)));
  const shown = pieces.filter((piece) => piece.labelled);
  const labelled = shown.map((piece) => piece.labelled!);
  const spots = placeCaptions(labelled, labels, scaleOf(layers.scene).table);
  shown.forEach((piece, index) => piece.setSpot(spots[index]));
  const isFighting = board && board.battle.step !== "deployment";
  waiting = isFighting ? labels.filter((label) => label.names && label.renderable) : [];
  nameGroundAtPointer();
}
