import { centreOf } from "../../rules/geometry/outline.ts";
import { along, bearing, distance, minus, type Point } from "../../rules/geometry/point.ts";
import type { Spell } from "../../rules/magic/spell.ts";
import { GOLD, JADE, MAGIC, PAPER } from "../drawing/palette.ts";
import { fill, line, ringOf } from "../drawing/pen.ts";
import { ringAbout } from "../units/lines.ts";
import { animate, emit, near } from "./animation.ts";
import { IMPACT } from "./blows.ts";
import type { Cue } from "./cues.ts";
import { lookOf, type Look } from "./spell-looks.ts";

/** The ring round the caster. */
const TRADITION_INKS: Record<Spell["tradition"], string> = {
  pluma: JADE,
  hishna: "#ff9540",
  priest: GOLD,
  wizard: MAGIC,
  cleric: PAPER,
};

/** Somewhere in a convex ring. */
function spotIn(ring: Point[]): Point {
  const at = Math.floor(Math.random() * ring.length);
  const rim = along(ring[at], minus(ring[(at + 1) % ring.length], ring[at]), Math.random());
  const middle = centreOf(ring);
  return along(middle, minus(rim, middle), Math.sqrt(Math.random()));
}

function pathOf({ motion }: Look, ring: Point[], caster?: Point): { from: Point; to: Point } {
  const [spot, middle] = [spotIn(ring), centreOf(ring)];
  const above = { x: spot.x, y: spot.y - 1.8 };
  const [from, to] = {
    thrown: [caster ?? middle, spot],
    outward: [middle, spot],
    inward: [near(spot, 3.5), spot],
    rising: [spot, above],
    falling: [above, spot],
    milling: [spot, near(spot, 1)],
  }[motion];
  return { from, to };
}

function flash(layer: PIXI.Container, draw: (pen: PIXI.Graphics) => void): void {
  const make = (): PIXI.Graphics => {
    const pen = new PIXI.Graphics();
    draw(pen);
    return pen;
  };
  animate(layer, { lasts: 2 * IMPACT }, make, (pen, share) => (pen.alpha = 1 - share ** 2));
}

function drawBolt(pen: PIXI.Graphics, from: Point, ring: Point[], color: string): void {
  const way = minus(centreOf(ring), from);
  const bends = Array.from({ length: 12 }, (_, bend) =>
    near(along(from, way, (bend + 1) / 6), 0.6),
  );
  line(pen, [from, ...bends], { color, width: 0.22, edged: true });
}

export function showSpell(
  layer: PIXI.Container,
  { spell, caster, targets, shapes }: Cue & { type: "spell" },
  most: number,
): void {
  const look = lookOf(spell);
  const { shape, colors, size } = look;
  if (caster) {
    const color = TRADITION_INKS[spell.tradition];
    for (const delay of [0, 160]) {
      emit(layer, { shape: "ring", color, from: caster, size: [1, 4.5], delay, lasts: 700 });
    }
  }
  const units = targets.length || !caster ? targets : [caster];
  const rings = shapes.length ? shapes.map(ringOf) : units.map((unit) => ringAbout(unit));
  if (!rings.length) return;
  flash(layer, (pen) => {
    for (const ring of rings) fill(pen, ring, { color: colors[0], alpha: 0.4 });
    if (look.bolt && caster) drawBolt(pen, caster, rings[0], colors[1]);
  });
  const reach = distance(rings[0][0], centreOf(rings[0]));
  const count = Math.min(4 * most, 10 + 5 * reach * rings.length);
  for (let index = 0; index < count; index++) {
    const path = pathOf(look, rings[index % rings.length], caster);
    const style = { shape, size, color: colors[index % 2] };
    const angle = shape === "plus" ? 0 : bearing(path.from, path.to);
    emit(layer, { ...style, ...path, angle, delay: Math.random() * IMPACT, lasts: 800 });
  }
}
