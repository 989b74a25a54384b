import { isStale, Memo } from "../../orders/memo.ts";
import type { Board } from "../../rules/battle/board.ts";
import { enemiesTouching } from "../../rules/combat/engagement.ts";
import { along, bearing, distance, heading } from "../../rules/geometry/point.ts";
import { footprint } from "../../rules/unit/footprint.ts";
import { isPresent, type Unit } from "../../rules/unit/unit.ts";
import { GOLD, liveryOf, OBSIDIAN, PAPER } from "../drawing/palette.ts";
import { stampFan, stampLine, stampPath } from "../drawing/stamps.ts";
import { contactLine, lineTo } from "./lines.ts";

/** Inches along and across the line, for one stroke of its zigzag. */
const TOOTH = { length: 0.3, reach: 0.14 };

/** Over troops, and under fliers. */
const Z_INDEX = 1.9;

const containers = new Memo<PIXI.Container, PIXI.Container>();

/** The marks on view, by the places of their two units. An order leaves most of them as they are. */
const drawn = new WeakMap<PIXI.Container, Map<string, PIXI.Container>>();

type Draw = (unit: Unit, other: Unit) => PIXI.Container;

/** Of stamps, which join the figures' batch however many fights there are. */
function drawContact(unit: Unit, enemy: Unit): PIXI.Container {
  const [from, to] = contactLine(unit, enemy);
  const [length, facing] = [distance(from, to), bearing(from, to)];
  const teeth = Math.round(length / TOOTH.length);
  const points = Array.from({ length: teeth + 1 }, (_, tooth) => {
    const middle = along(from, heading(facing), (length * tooth) / teeth);
    return along(middle, heading(facing + 90), tooth % 2 ? TOOTH.reach : -TOOTH.reach);
  });
  const mark = new PIXI.Container();
  mark.addChild(
    stampLine(from, to, { color: OBSIDIAN, width: 0.42, alpha: 0.85 }),
    ...stampPath(points, { color: GOLD, width: 0.13 }),
  );
  return mark;
}

/** From far off, a zigzag's teeth would be finer than a pixel. */
function drawFarContact(unit: Unit, enemy: Unit): PIXI.Container {
  return stampLine(...contactLine(unit, enemy), { color: GOLD, width: 0.42 });
}

/** A broad arrow in the charger's colour, from its front to its target. */
function drawCharge(unit: Unit, target: Unit): PIXI.Container {
  const [from, to] = lineTo(unit, target);
  const [length, facing] = [distance(from, to), bearing(from, to)];
  const neck = length - Math.min(1.2, length * 0.6);
  const half = [
    [0, 0.12],
    [neck, 0.3],
    [neck - 0.15, 0.75],
  ];
  const ring = [
    [length, 0],
    ...half.toReversed().map(([out, aside]) => [out, -aside]),
    ...half,
  ].map(([out, aside]) => along(along(from, heading(facing), out), heading(facing + 90), aside));
  const mark = new PIXI.Container();
  mark.addChild(
    stampFan(ring, { color: liveryOf(unit.side).main, alpha: 0.9 }),
    ...stampPath([...ring, ring[0]], { color: PAPER, width: 0.07, edged: true }),
  );
  return mark;
}

function* frontsOf(
  board: Board,
  shown: readonly Unit[],
  isFar: boolean,
): Generator<[Draw, Unit, Unit]> {
  const present = new Map(shown.filter(isPresent).map((unit) => [unit.id, unit]));
  for (const unit of present.values()) {
    const { charge, chargeTarget } = unit.thisTurn;
    const target = present.get(chargeTarget ?? "");
    if (target && (charge === "declared" || charge === "forced")) yield [drawCharge, unit, target];
    if (unit.side !== "a") continue;
    for (const enemy of enemiesTouching(board, unit)) {
      if (present.has(enemy.id)) yield [isFar ? drawFarContact : drawContact, unit, enemy];
    }
  }
}

function placeOf(unit: Unit): string {
  const { x, y, facing, width, depth } = footprint(unit);
  return [unit.side, x, y, facing, width, depth].join();
}

/** Marks each line of contact and each declared charge, between the units that are `shown`. */
export function showFronts(
  layer: PIXI.Container,
  board: Board | undefined,
  shown: readonly Unit[],
  isFar = false,
): void {
  const marks = containers.get(layer, [], () =>
    layer.addChild(Object.assign(new PIXI.Container(), { zIndex: Z_INDEX })),
  );
  if (!isStale(marks, [board?.rules, isFar, ...shown])) return;
  const [before, now] = [drawn.get(marks), new Map<string, PIXI.Container>()];
  for (const [draw, unit, other] of board ? frontsOf(board, shown, isFar) : []) {
    const key = [draw === drawCharge, isFar, placeOf(unit), placeOf(other)].join();
    if (!now.has(key)) now.set(key, before?.get(key) ?? marks.addChild(draw(unit, other)));
  }
  for (const [key, mark] of before ?? []) if (!now.has(key)) mark.destroy({ children: true });
  drawn.set(marks, now);
}
