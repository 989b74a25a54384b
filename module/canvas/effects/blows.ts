import { along, bearing, distance, minus, type Point } from "../../rules/geometry/point.ts";
import { pointAt } from "../../rules/geometry/rect.ts";
import { footprint } from "../../rules/unit/footprint.ts";
import type { Missile } from "../../rules/unit/profile.ts";
import { lineOf, standing, type Unit } from "../../rules/unit/unit.ts";
import { GOLD, liveryOf, PAPER } from "../drawing/palette.ts";
import { contactLine } from "../units/lines.ts";
import { emit, near, type Particle } from "./animation.ts";

/** Milliseconds from the start of an effect until its blow lands. */
export const IMPACT = 450;

const DUST = "#e6d6ae";
const SMOKE = "#f2f2f2";

/** `lob` is its height for each inch of range. */
interface Shot extends Pick<Particle, "shape" | "color" | "stretch"> {
  width: number;
  lob: number;
  smokes?: true;
}

const ARROW: Shot = { shape: "dart", color: PAPER, width: 0.6, stretch: 2.2, lob: 0.14 };
const STONE: Shot = { shape: "ball", color: "#d8d4cc", width: 0.36, lob: 0.12 };

const SHOTS: Record<Missile, Shot> = {
  none: ARROW,
  other: ARROW,
  bow: ARROW,
  crossbow: { ...ARROW, stretch: 1.5, lob: 0.02 },
  spear: { ...ARROW, color: GOLD, stretch: 3, lob: 0.1 },
  sling: STONE,
  arquebus: { shape: "bar", color: GOLD, width: 0.2, stretch: 7, lob: 0, smokes: true },
  siege: { ...STONE, color: "#77716a", width: 0.9, lob: 0.2 },
};

/** Anywhere on a unit. */
function spotOn(unit: Unit): Point {
  const box = footprint(unit);
  return pointAt(box, (Math.random() - 0.5) * box.width, (Math.random() - 0.5) * box.depth);
}

function puff(layer: PIXI.Container, from: Point, color: string, delay: number): void {
  emit(layer, {
    shape: "puff",
    color,
    from,
    to: near(from, 0.8),
    size: [0.6, 2.2],
    delay,
    lasts: 750,
  });
}

export function volley(layer: PIXI.Container, unit: Unit, target: Unit, most: number): void {
  const { width, lob, smokes, ...look } = SHOTS[lineOf(unit).missile];
  const box = footprint(unit);
  for (let shot = 0; shot < Math.min(most, standing(unit)); shot++) {
    const from = pointAt(box, (Math.random() - 0.5) * box.width, box.depth / 2);
    const to = spotOn(target);
    const delay = Math.random() * 220;
    const flight = { from, to, angle: bearing(from, to), lob: lob * distance(from, to) };
    const lasts = smokes ? IMPACT / 3 : IMPACT;
    emit(layer, { ...look, ...flight, size: [width, width], delay, lasts });
    if (smokes) puff(layer, from, SMOKE, delay);
    else if (shot % 3 === 0) puff(layer, to, DUST, delay + lasts);
  }
}

/** Sparks fly from the line of contact into the unit that is struck. */
export function clash(layer: PIXI.Container, unit: Unit, target: Unit, most: number): void {
  const [left, right] = contactLine(target, unit);
  const inward = minus(target, unit);
  for (let blow = 0; blow < Math.min(most, 3 + distance(left, right) * 2); blow++) {
    const from = along(left, minus(right, left), Math.random());
    const to = near(along(from, inward, 0.7 / (distance(target, unit) || 1)), 0.6);
    const delay = Math.random() * IMPACT;
    if (blow % 3 === 1) puff(layer, from, DUST, delay);
    const spark = { shape: "spark", color: blow % 2 ? GOLD : "#ffffff", angle: blow * 37 } as const;
    emit(layer, { ...spark, from, to, size: [1.7, 0.4], delay, lasts: 420 });
  }
}

/** A unit changes its shape, or springs from hiding, in a cloud of its side's colours. */
export function change(layer: PIXI.Container, unit: Unit, most: number): void {
  const { bright } = liveryOf(unit.side);
  const across = 2 * footprint(unit).radius;
  emit(layer, { shape: "ring", color: bright, from: unit, size: [1, across * 1.8], lasts: 700 });
  for (let wisp = 0; wisp < most; wisp++) {
    const from = spotOn(unit);
    puff(layer, from, wisp % 2 ? bright : PAPER, 0);
    const to = along(from, minus(from, unit), 0.9);
    const feather = { shape: "leaf", color: GOLD, angle: wisp * 67 } as const;
    emit(layer, { ...feather, from, to, size: [1, 0.6], lasts: 900 });
  }
}

export function burst(layer: PIXI.Container, unit: Unit, most: number): void {
  for (let cloud = 0; cloud < most; cloud++) {
    puff(layer, spotOn(unit), ["#ff7a2a", "#5d5852", GOLD][cloud % 3], Math.random() * 250);
  }
}
