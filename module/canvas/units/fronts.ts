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

type Draw = (unit: Unit, other: Unit) => PIXI.Container;

interface Front {
  draw: Draw;
  unit: Unit;
  other: Unit;
}

/** The marks on view, by the places of their two units. An order leaves most of them as they are. */
const drawn = new WeakMap<PIXI.Container, Map<string, Front & { mark: PIXI.Container }>>();

/** The units whose fronts were last sought, for as long as the land and the rules are the same. */
const examined = new Memo<PIXI.Container, { units: ReadonlySet<Unit> }>();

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

/** The fronts in which a unit that `isNew` has a part. */
function* frontsOf(
  board: Board,
  units: readonly Unit[],
  isNew: (unit: Unit) => boolean,
  isFar: boolean,
): Generator<Front> {
  const present = new Map(units.map((unit) => [unit.id, unit]));
  for (const unit of units) {
    const { charge, chargeTarget } = unit.thisTurn;
    const target =
      (charge === "declared" || charge === "forced") && present.get(chargeTarget ?? "");
    if (target && (isNew(unit) || isNew(target))) yield { draw: drawCharge, unit, other: target };
    for (const { id } of isNew(unit) ? enemiesTouching(board, unit) : []) {
      const enemy = present.get(id);
      if (!enemy) continue;
      const [a, b] = unit.side === "a" ? [unit, enemy] : [enemy, unit];
      yield { draw: isFar ? drawFarContact : drawContact, unit: a, other: b };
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
  const setting = [board?.rules, board?.ground, board?.areas, isFar];
  if (!isStale(marks, [...setting, ...shown])) return;
  const present = shown.filter(isPresent);
  const last = examined.get(marks, setting, () => ({ units: new Set() }));
  const [known, units] = [last.units, (last.units = new Set(present))];
  const stays = (unit: Unit): boolean => known.has(unit) && units.has(unit);
  const before = drawn.get(marks);
  const now = new Map([...(before ?? [])].filter(([, it]) => stays(it.unit) && stays(it.other)));
  for (const front of board ? frontsOf(board, present, (it) => !known.has(it), isFar) : []) {
    const { draw, unit, other } = front;
    const key = [draw === drawCharge, isFar, placeOf(unit), placeOf(other)].join();
    const kept = now.get(key) ?? before?.get(key);
    now.set(key, { ...front, mark: kept?.mark ?? marks.addChild(draw(unit, other)) });
  }
  for (const [key, { mark }] of before ?? []) if (!now.has(key)) mark.destroy({ children: true });
  drawn.set(marks, now);
}
