import { enemiesTouching } from "../../rules/combat/engagement.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { corners, rect } from "../../rules/geometry/rect.ts";
import { footprint } from "../../rules/unit/footprint.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { layers } from "../layers.ts";
import type { Situation } from "../viewed-battle.ts";
import type { Preview } from "./aim.ts";
import { Ghost } from "./ghost.ts";
import { hideTip, showTip } from "./tip.ts";

/** Inches left clear round the pointer where there is neither a ghost nor a target. */
const ROOM = 5;

let ghost: Ghost | undefined;

/** The unit that a preview is aimed at, or would run into. */
export function targetOf({ board }: Situation, { order, plan }: Preview): Unit | undefined {
  return board.find((order && "target" in order && order.target) || plan?.contact || "");
}

/** Shows one preview at a time, with its tip beside a place on the table. */
export function showPreview(
  situation: Situation,
  preview: Preview,
  title: string,
  at: Point,
): void {
  if (!ghost || ghost.layers !== layers) ghost = new Ghost(layers!);
  const { board, unit } = situation;
  const { order, plan, reaches = [] } = preview;
  const target = targetOf(situation, preview);
  const foes = order?.type === "melee" ? enemiesTouching(board, unit) : [];
  const units = [plan?.end, unit, target, ...foes].flatMap((it) => (it ? footprint(it) : []));
  const room = plan || target || foes.length ? 1 : ROOM;
  const pointer = rect({ ...at, facing: 0 }, { width: room, depth: room });
  const about = [pointer, ...units].map(corners).concat(reaches);
  showTip(ghost.show(situation, preview, title), about);
}

export function hidePreview(): void {
  if (ghost?.layers === layers) ghost?.clear();
  hideTip();
}
