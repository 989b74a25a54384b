import { Memo } from "../../orders/memo.ts";
import type { Board } from "../../rules/battle/board.ts";
import { enemiesTouching } from "../../rules/combat/engagement.ts";
import { along, bearing, distance, heading, type Point } from "../../rules/geometry/point.ts";
import { frontCentre, nearestPoint } from "../../rules/geometry/rect.ts";
import { footprint } from "../../rules/unit/footprint.ts";
import { isPresent, type Unit } from "../../rules/unit/unit.ts";
import { GOLD, liveryOf, OBSIDIAN, PAPER } from "../drawing/palette.ts";
import { emptyOut, fill, outline } from "../drawing/pen.ts";
import { stampLine } from "../drawing/stamps.ts";
import { contactLine } from "./contact-line.ts";

/** Inches along and across the line, for one stroke of its zigzag. */
const TOOTH = { length: 0.3, reach: 0.14 };

/** Over troops, and under fliers. */
const Z_INDEX = 1.9;

const containers = new Memo<PIXI.Container, PIXI.Container>();
const drawings = new Memo<PIXI.Container, void>();

/** Of sprites, which join the figures' batch however many fights there are. */
function drawContact(marks: PIXI.Container, [from, to]: [Point, Point]): void {
  const [length, facing] = [distance(from, to), bearing(from, to)];
  const teeth = Math.round(length / TOOTH.length);
  const points = Array.from({ length: teeth + 1 }, (_, tooth) => {
    const middle = along(from, heading(facing), (length * tooth) / teeth);
    return along(middle, heading(facing + 90), tooth % 2 ? TOOTH.reach : -TOOTH.reach);
  });
  marks.addChild(stampLine(from, to, { color: OBSIDIAN, width: 0.42, alpha: 0.85 }));
  for (let tooth = 0; tooth < teeth; tooth++) {
    marks.addChild(stampLine(points[tooth], points[tooth + 1], { color: GOLD, width: 0.13 }));
  }
}

/** A broad arrow in the charger's colour, from its front to its target. */
function drawCharge(marks: PIXI.Container, unit: Unit, target: Unit): void {
  const from = frontCentre(footprint(unit));
  const to = nearestPoint(footprint(target), from);
  const [length, facing] = [distance(from, to), bearing(from, to)];
  const neck = length - Math.min(1.2, length * 0.6);
  const half = [
    [0, 0.12],
    [neck, 0.3],
    [neck - 0.15, 0.75],
  ];
  const ring = [
    ...half,
    [length, 0],
    ...half.toReversed().map(([out, aside]) => [out, -aside]),
  ].map(([out, aside]) => along(along(from, heading(facing), out), heading(facing + 90), aside));
  const pen = marks.addChild(new PIXI.Graphics());
  fill(pen, ring, { color: liveryOf(unit.side).main, alpha: 0.9 });
  outline(pen, ring, { color: PAPER, width: 0.07, edged: true });
}

/** Marks each line of contact and each declared charge, between the units that are `shown`. */
export function showFronts(
  layer: PIXI.Container,
  board: Board | undefined,
  shown: readonly Unit[],
): void {
  const marks = containers.get(layer, [], () =>
    layer.addChild(Object.assign(new PIXI.Container(), { zIndex: Z_INDEX })),
  );
  drawings.get(marks, [board?.rules, ...shown], () => {
    emptyOut(marks);
    if (!board) return;
    const present = new Map(shown.filter(isPresent).map((unit) => [unit.id, unit]));
    for (const unit of present.values()) {
      const { charge, chargeTarget } = unit.thisTurn;
      const target = present.get(chargeTarget ?? "");
      if (target && (charge === "declared" || charge === "forced")) drawCharge(marks, unit, target);
      if (unit.side !== "a") continue;
      for (const enemy of enemiesTouching(board, unit)) {
        if (present.has(enemy.id)) drawContact(marks, contactLine(unit, enemy));
      }
    }
  });
}
