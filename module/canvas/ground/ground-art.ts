import { boundsOf, insideOf } from "../../painter/scatter.ts";
import type { Area } from "../../rules/battle/state.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { ringContains } from "../../rules/geometry/shape.ts";
import { fill, line, outline, traced, type Ink } from "../drawing/pen.ts";

type Ring = readonly Point[];

interface GroundArt {
  wash: string;
  ink: string;
  /** A map maker's sign, as strokes of x, y pairs in inches. */
  sign: number[][];
}

const REEDS = [
  [-0.4, 0.2, 0.4, 0.2],
  [0, 0.2, 0, -0.3],
  [-0.12, 0.2, -0.28, -0.15],
  [0.12, 0.2, 0.28, -0.15],
];

const ART: Record<Area["kind"], GroundArt> = {
  swamp: { wash: "#2b7a6b", ink: "#bdf3df", sign: REEDS },
  pestilence: {
    wash: "#5a2a78",
    ink: "#e2f27a",
    sign: [
      [-0.3, -0.3, 0.3, 0.3],
      [-0.3, 0.3, 0.3, -0.3],
      [0, -0.2, 0.2, 0, 0, 0.2, -0.2, 0, 0, -0.2],
    ],
  },
  terrain: {
    wash: "#5c6b2a",
    ink: "#e6f0b4",
    sign: [[-0.35, 0.2, -0.15, -0.2, 0, 0.2, 0.15, -0.2, 0.35, 0.2]],
  },
  blast: { wash: "#f4f0ff", ink: "#ffffff", sign: [[0.1, -0.35, -0.15, 0, 0.15, 0, -0.1, 0.35]] },
};

const SIGN_SPACING = 2.4;
const MOST_SIGNS_ACROSS = 24;

/** Evenly spread places that lie well inside the rings. */
export function spotsIn(rings: readonly Ring[]): Point[] {
  const { x: left, y: top, width, depth } = boundsOf(rings);
  const isInside = insideOf(rings);
  const step = Math.max(SIGN_SPACING, Math.max(width, depth) / MOST_SIGNS_ACROSS);
  const spots: Point[] = [];
  for (let row = 0; (row + 0.5) * step < depth; row++) {
    for (let across = row % 2 ? step : step / 2; across < width; across += step) {
      const spot = { x: left + across, y: top + (row + 0.5) * step };
      if (isInside(spot, 0.6)) spots.push(spot);
    }
  }
  return spots;
}

/** Fills the rings. A ring within another is a hole in it. */
export function wash(pen: PIXI.Graphics, rings: readonly Ring[], ink: Ink): void {
  const around = (ring: Ring): Ring[] =>
    rings.filter((other) => other !== ring && ringContains(other, ring[0]));
  for (const ring of rings) {
    const depth = around(ring).length;
    const holes = rings.filter(
      (hole) => around(hole).length === depth + 1 && around(hole).includes(ring),
    );
    if (depth % 2 === 0) fill(pen, ring, ink, holes);
  }
}

/** A spell's area: a wash, an edge and a scatter of signs. */
export function drawGround(pen: PIXI.Graphics, ring: Ring, kind: Area["kind"]): void {
  const { wash: color, ink, sign } = ART[kind];
  const strength = kind === "blast" ? 0.4 : 1;
  fill(pen, ring, { color, alpha: 0.17 + 0.33 * strength });
  outline(pen, ring, { color: ink, alpha: 0.45 + 0.45 * strength, width: 0.06, edged: true });
  for (const spot of spotsIn([ring])) {
    for (const stroke of sign) {
      line(pen, traced(stroke, spot), { color: ink, alpha: 0.3 + 0.5 * strength, width: 0.06 });
    }
  }
}
