import { computerOf } from "../orders/computer/seats.ts";
import { isPresent } from "../rules/unit/unit.ts";
import { GOLD } from "./drawing/palette.ts";
import { fill, line, outline } from "./drawing/pen.ts";
import { layers, overUnits } from "./layers.ts";
import { lineTo, ringAbout } from "./units/lines.ts";
import { viewedBattle } from "./viewed-battle.ts";

/** Inches between a unit and its ring. */
const MARGIN = 0.45;

let pen: PIXI.Graphics | undefined;

/** Rings the unit that the computer is giving an order, with a line to its target. */
export function showSpotlight(): void {
  if (pen && !pen.destroyed) pen.destroy();
  const battle = viewedBattle();
  const acting = battle && computerOf(battle.combat).acting;
  if (!acting) return;
  const [unit, target] = [acting.unit, acting.target ?? ""].map((id) => battle.board.find(id));
  if (!unit || !isPresent(unit)) return;
  pen = overUnits(layers!, new PIXI.Graphics());
  fill(pen, ringAbout(unit, MARGIN), { color: GOLD, alpha: 0.18 });
  outline(pen, ringAbout(unit, MARGIN), { color: GOLD, width: 0.18, edged: true });
  if (!target || !isPresent(target)) return;

  const ink = { color: GOLD, width: 0.11, dash: 0.35, edged: true };
  line(pen, lineTo(unit, target), ink);
  outline(pen, ringAbout(target, MARGIN), ink);
}
