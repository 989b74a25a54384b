import { t } from "../i18n.ts";
import { isStale, Memo } from "../orders/memo.ts";
import type { Command } from "../rules/battle/commands.ts";
import { rangeBands } from "../rules/combat/missile.ts";
import { along, heading, type Point } from "../rules/geometry/point.ts";
import { corners, pointAt, rect, type Rect } from "../rules/geometry/rect.ts";
import { spellOf } from "../rules/magic/casting.ts";
import { spellShapes } from "../rules/magic/spell-area.ts";
import { reachOf } from "../rules/movement/reach.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { isTroop } from "../rules/unit/profile.ts";
import { commandOf, isBuilding, isPresent, lineOf, type Unit } from "../rules/unit/unit.ts";
import { offersFor } from "./bar/offers.ts";
import { addLabel } from "./drawing/label.ts";
import { GOLD, MAGIC, PAPER } from "./drawing/palette.ts";
import { arc, circle, emptyOut, fill, line, outline, ringOf } from "./drawing/pen.ts";
import type { Situation } from "./viewed-battle.ts";
import { inches } from "./text.ts";

const ARC_LINE = 2.5;
const CAPTION = { width: 2.4, depth: 0.8 };
const REACH = { wash: "#3d8bff", edge: "#d6eaff" };
const TOO_NEAR = { wash: "#d2321e", edge: "#ffc9bd" };

/** The first of these places where no unit would hide a caption. */
function clearSpot({ board }: Situation, spots: Point[]): Point | undefined {
  return spots.find((spot) => !board.near(rect({ ...spot, facing: 0 }, CAPTION), 0).length);
}

/** unit.footprint: the 45° lines that part the front, the flanks and the rear. */
function drawArcs(pen: PIXI.Graphics, box: Rect): void {
  corners(box).forEach((corner, index) => {
    const end = along(corner, heading(box.facing - 45 + 90 * index), ARC_LINE);
    line(pen, [corner, end], { color: PAPER, alpha: 0.85, width: 0.08, dash: 0.25, edged: true });
  });
}

/** missile.range: all that lies in the front arc at this distance from the front edge. */
function rangeLine(box: Rect, range: number): Point[] {
  const [left, right] = corners(box);
  const { facing } = box;
  return [...arc(left, range, facing - 45, facing), ...arc(right, range, facing, facing + 45)];
}

function drawRanges(
  layer: PIXI.Container,
  pen: PIXI.Graphics,
  situation: Situation,
  bold: boolean,
): void {
  const { unit } = situation;
  const box = footprint(unit);
  const [left, right] = corners(box);
  for (const { ranges, enchanted } of rangeBands(unit)) {
    const color = enchanted ? MAGIC : PAPER;
    const ink = {
      color,
      alpha: bold ? 0.9 : 0.5,
      width: 0.08,
      dash: enchanted ? 0.5 : 0,
      edged: true,
    };
    for (const band of ["short", "medium", "long"] as const) {
      const rim = rangeLine(box, ranges[band]);
      if (bold) fill(pen, [left, ...rim, right], { color, alpha: 0.07 });
      line(pen, band === "long" ? [left, ...rim, right] : rim, ink);
      const values = { band: t(`Band.${band}`), inches: inches(ranges[band]) };
      const text = t(enchanted ? "Canvas.enchantedBand" : "Canvas.band", values);
      const [corner, turn] = enchanted ? [right, 20] : [left, -20];
      const spots = [1, 0, 2].map((times) =>
        along(corner, heading(box.facing + times * turn), ranges[band]),
      );
      addLabel(layer, clearSpot(situation, spots) ?? spots[0], { text, color });
    }
  }
}

/** machine.crews: the ground that is too near to shoot at. */
function drawLeastRange(layer: PIXI.Container, pen: PIXI.Graphics, { unit }: Situation): void {
  const { leastRange } = lineOf(unit);
  if (!leastRange || !rangeBands(unit).length) return;
  const box = footprint(unit);
  const [left, right] = corners(box);
  const rim = rangeLine(box, leastRange);
  fill(pen, [left, ...rim, right], { color: TOO_NEAR.wash, alpha: 0.18 });
  line(pen, rim, { color: TOO_NEAR.edge, width: 0.08, dash: 0.3, edged: true });
  const text = t("Canvas.leastRange", { inches: inches(leastRange) });
  addLabel(layer, pointAt(box, 0, box.depth / 2 + leastRange), { text, color: TOO_NEAR.edge });
}

/** swamp.casting: where the spell that is being prepared will fall. */
function drawPendingSpell(
  layer: PIXI.Container,
  pen: PIXI.Graphics,
  { board, unit }: Situation,
): void {
  const spell = unit.pending && spellOf(unit, unit.pending.spell);
  if (!spell) return;
  const { points } = unit.pending!;
  for (const shape of spellShapes(board, spell, unit, points)) {
    outline(pen, ringOf(shape), { color: MAGIC, dash: 0.3, edged: true });
  }
  if (points.length) addLabel(layer, points[0], { text: spell.name, color: MAGIC });
}

function allows(situation: Situation, command: Command): boolean {
  return offersFor(situation).some((offer) => offer.command === command && !offer.refusal);
}

const reaches = new Memo<Unit, Point[]>();

/** The outline of where a unit can go; nothing unless it may move now. */
export function reachFor(situation: Situation, forced = false): Point[] | undefined {
  const { board, unit } = situation;
  if (board.battle.step === "deployment" || !allows(situation, "move")) return undefined;
  return reaches.get(unit, [board, forced], () => reachOf(board, unit, forced));
}

/** A new pen would need new buffers on the graphics card. */
const sheets = new Memo<PIXI.Container, { pen: PIXI.Graphics; captions: PIXI.Container }>();

/** Shows where a selected unit can go, its arcs, its range bands and its command diameter. */
export function showGuides(
  layer: PIXI.Container,
  situation: Situation | undefined,
  forced: boolean,
): void {
  if (!isStale(layer, [situation?.board, situation?.unit, forced])) return;
  const { pen, captions } = sheets.get(layer, [], () => ({
    pen: layer.addChild(new PIXI.Graphics()),
    captions: layer.addChild(new PIXI.Container()),
  }));
  pen.clear();
  emptyOut(captions);
  layer.visible = !!situation;
  if (!situation || !isPresent(situation.unit) || isBuilding(situation.unit)) return;

  const { unit } = situation;
  const box = footprint(unit);
  const reach = reachFor(situation, forced);
  if (reach) {
    fill(pen, reach, { color: REACH.wash, alpha: 0.2 });
    outline(pen, reach, { color: REACH.edge, alpha: 0.9, edged: true });
  }
  drawArcs(pen, box);

  for (const hand of isTroop(unit.profile) ? [-1, 1] : []) {
    const spot = clearSpot(situation, [pointAt(box, hand * (box.width / 2 + 1.7), 0)]);
    if (spot) addLabel(captions, spot, { text: t("Face.flank"), color: PAPER });
  }
  drawRanges(captions, pen, situation, allows(situation, "shoot") && !reach);
  drawLeastRange(captions, pen, situation);
  drawPendingSpell(captions, pen, situation);
  const command = commandOf(unit);
  if (!command) return;
  outline(pen, circle(unit, command / 2), { color: GOLD, dash: 0.5, edged: true });
  const text = t("Canvas.command", { inches: inches(command) });
  addLabel(captions, along(unit, heading(180), command / 2), { text, color: GOLD });
}
