import { computerOf } from "../orders/computer/seats.ts";
import { corners, frontCentre, nearestPoint } from "../rules/geometry/rect.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { isPresent, type Unit } from "../rules/unit/unit.ts";
import { GOLD } from "./drawing/palette.ts";
import { fill, line, outline } from "./drawing/pen.ts";
import { layers } from "./layers.ts";
import { viewedBattle } from "./viewed-battle.ts";

/** Inches between a unit and its ring. */
const MARGIN = 0.45;

let pen: PIXI.Graphics | undefined;

function ringOf(unit: Unit): ReturnType<typeof corners> {
  const box = footprint(unit);
  return corners({ ...box, width: box.width + 2 * MARGIN, depth: box.depth + 2 * MARGIN });
}

/** Rings the unit that the computer is giving an order, with a line to its target. */
export function showSpotlight(): void {
  if (pen && !pen.destroyed) pen.destroy();
  const battle = viewedBattle();
  const acting = battle && computerOf(battle.combat).acting;
  if (!acting) return;
  const [unit, target] = [acting.unit, acting.target ?? ""].map((id) => battle.board.find(id));
  if (!unit || !isPresent(unit)) return;
  // Under the labels, which it would otherwise strike through.
  pen = layers!.units.addChild(new PIXI.Graphics());
  pen.zIndex = Number.MAX_SAFE_INTEGER;
  fill(pen, ringOf(unit), { color: GOLD, alpha: 0.18 });
  outline(pen, ringOf(unit), { color: GOLD, width: 0.18, edged: true });
  if (!target || !isPresent(target)) return;
  const from = frontCentre(footprint(unit));
  const ink = { color: GOLD, width: 0.11, dash: 0.35, edged: true };
  line(pen, [from, nearestPoint(footprint(target), from)], ink);
  outline(pen, ringOf(target), ink);
}
