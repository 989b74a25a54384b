import type { Point } from "../../rules/geometry/point.ts";
import { footprint } from "../../rules/unit/footprint.ts";
import { layers, screenPoint } from "../layers.ts";
import type { Situation } from "../viewed-battle.ts";
import type { Preview } from "./aim.ts";
import { Ghost } from "./ghost.ts";
import { hideTip, showTip } from "./tip.ts";

/** Inches left clear beside the pointer where there is no ghost. */
const ROOM = 2.5;

let ghost: Ghost | undefined;

/** Shows one preview at a time, with its tip beside a place on the table. */
export function showPreview(
  situation: Situation,
  preview: Preview,
  title: string,
  at: Point,
): void {
  if (!ghost || ghost.layers !== layers) ghost = new Ghost(layers!);
  const onScreen = screenPoint(at);
  const inches = preview.plan ? footprint(preview.plan.end).radius : ROOM;
  const room = screenPoint({ x: at.x + inches, y: at.y }).x - onScreen.x;
  showTip(ghost.show(situation, preview, title), onScreen, room);
}

export function hidePreview(): void {
  if (ghost?.layers === layers) ghost?.clear();
  hideTip();
}
