import type { Point } from "../../rules/geometry/point.ts";
import { layers, screenPoint } from "../layers.ts";
import type { Situation } from "../viewed-battle.ts";
import type { Preview } from "./aim.ts";
import { Ghost } from "./ghost.ts";
import { hideTip, showTip } from "./tip.ts";

let ghost: Ghost | undefined;

/** Shows one preview at a time, with its tip beside a place on the table. */
export function showPreview(
  situation: Situation,
  preview: Preview,
  title: string,
  at: Point,
): void {
  if (!ghost || ghost.layers !== layers) ghost = new Ghost(layers!);
  showTip(ghost.show(situation, preview, title), screenPoint(at));
}

export function hidePreview(): void {
  if (ghost?.layers === layers) ghost?.clear();
  hideTip();
}
