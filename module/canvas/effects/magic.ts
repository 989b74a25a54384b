import { centreOf } from "../../rules/geometry/outline.ts";
import { along, bearing, distance, minus, type Point } from "../../rules/geometry/point.ts";
import { startsAtCaster } from "../../rules/magic/spell-area.ts";
import type { Spell } from "../../rules/magic/spell.ts";
import { GOLD, JADE, MAGIC, PAPER } from "../drawing/palette.ts";
import { fill, line, ringOf } from "../drawing/pen.ts";
import type { Stamp } from "../drawing/stamps.ts";
import { ringAbout } from "../units/lines.ts";
import { animate, emit, near } from "./animation.ts";
import { IMPACT } from "./blows.ts";
import type { Cue } from "./cues.ts";

interface Look {
  shape: Stamp;
  colors: [string, string];
  /** Inches across, at a particle's start and end. */
  size: [number, number];
  /** `thrown` leaves the caster. The rest begin where the spell falls. */
  motion: "thrown" | "outward" | "inward" | "rising" | "falling" | "milling";
  bolt?: true;
}

const LOOKS: Record<Spell["effect"], Look> = {
  damage: { shape: "spark", colors: ["#bfeaff", "#ffffff"], size: [0.7, 1.7], motion: "outward" },
  strike: { shape: "spark", colors: [MAGIC, "#ffffff"], size: [1, 1.3], motion: "thrown" },
  boon: { shape: "spark", colors: [GOLD, PAPER], size: [1.3, 0.5], motion: "rising" },
  hex: { shape: "puff", colors: ["#6d3aa8", "#8fb832"], size: [1.4, 3], motion: "falling" },
  aura: { shape: "ring", colors: [GOLD, PAPER], size: [0.3, 2], motion: "outward" },
  heal: { shape: "plus", colors: [JADE, PAPER], size: [0.9, 0.6], motion: "rising" },
  rally: { shape: "arrowhead", colors: [GOLD, PAPER], size: [1, 0.6], motion: "inward" },
  dispel: { shape: "ring", colors: [PAPER, MAGIC], size: [2.4, 0.2], motion: "inward" },
  terrain: { shape: "leaf", colors: ["#4f9a34", "#b5d95a"], size: [0.3, 1.4], motion: "rising" },
  missileflight: { shape: "leaf", colors: [JADE, "#ff8fc8"], size: [1.2, 0.7], motion: "falling" },
  swamp: { shape: "ring", colors: ["#4fb4e8", "#d6f4ff"], size: [0.3, 2.6], motion: "milling" },
  ambush: { shape: "leaf", colors: ["#4f9a34", "#2c5c22"], size: [1, 1], motion: "inward" },
  pestilence: {
    shape: "ball",
    colors: ["#4a3b2e", "#8a8f3a"],
    size: [0.5, 0.4],
    motion: "milling",
  },
};

const FLAMES = {
  shape: "puff",
  colors: ["#ff5a1a", GOLD],
  size: [1.2, 2.8],
} satisfies Partial<Look>;
const LIGHTNING = { colors: ["#fff7a8", "#ffffff"], bolt: true } satisfies Partial<Look>;

/** The ring round the caster. */
const TRADITION_INKS: Record<Spell["tradition"], string> = {
  pluma: JADE,
  hishna: "#ff9540",
  priest: GOLD,
  wizard: MAGIC,
  cleric: PAPER,
};

/** From the spell's data alone, so that a GM's own spell has a look too. */
function lookOf(spell: Spell): Look {
  const isBeam = startsAtCaster(spell);
  const look = { ...LOOKS[spell.effect], ...(isBeam && { motion: "thrown" as const }) };
  if (isBeam && spell.shape === "line" && !spell.innate) return { ...look, ...LIGHTNING };
  return spell.fire ? { ...look, ...FLAMES } : look;
}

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
