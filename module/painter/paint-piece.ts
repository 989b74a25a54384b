import { centreOf } from "../rules/geometry/outline.ts";
import { INK, pathThrough, pick, seededChance, short, stamp } from "./brush.ts";
import { grainOf } from "./grain.ts";
import { LOOKS, type Look, type LookId, type Sowing } from "./looks.ts";
import {
  boundsOf,
  insideOf,
  scatter,
  spreadOf,
  thinned,
  type Bounds,
  type Rings,
} from "./scatter.ts";

/** A piece of ground, as the painter needs it. */
export interface Piece {
  rings: Rings;
  look: LookId;
  /** A GM's own colour for it, as `#rrggbb`. */
  color?: string;
  /** The level of its top. Of two hills, the higher is painted over the lower. */
  level: number;
}

/** Shadows and leaves reach this far past the outline. */
const OVERHANG = 0.5;
const MOSAIC = 2.3;

/** From the bottom up. */
export function inPaintingOrder<Each extends Piece>(pieces: readonly Each[]): Each[] {
  return pieces
    .filter(({ rings }) => rings.some((ring) => ring.length > 2))
    .sort((a, b) => LOOKS[a.look].layer - LOOKS[b.look].layer || a.level - b.level);
}

/** The box that holds all of a piece's paint. */
export function frameOf({ rings }: Piece): Bounds {
  const { x, y, width, depth } = boundsOf(rings);
  const more = 2 * OVERHANG;
  return { x: x - OVERHANG, y: y - OVERHANG, width: width + more, depth: depth + more };
}

function glyphsOn(rings: Rings, look: LookId): string[] {
  const { margin = 0, sown = [] }: Look = LOOKS[look];
  const [box, isInside] = [boundsOf(rings), insideOf(rings)];
  if (look === "paving") {
    const centre = centreOf(rings[0]);
    const mosaic = `<g opacity=".45">${stamp("mosaic", centre, MOSAIC)}</g>`;
    return isInside(centre, MOSAIC) ? [mosaic] : [];
  }
  // Seeded by its own outline, so that a piece stays as it is when others come and go.
  const chance = seededChance(Math.round(box.x * 977 + box.y * 131 + box.width * 17));
  return sown.flatMap(({ glyphs, gap, size, turn }: Sowing) => {
    const spread = spreadOf(box, gap);
    return scatter(box, gap * spread, chance)
      .filter((point) => isInside(point, margin * spread))
      .map((at) => stamp(pick(glyphs, chance), at, chance(...size) * spread, chance(-turn, turn)));
  });
}

/** The colour comes from a file or a form, and must not bring markup with it. */
export function tintOf({ color = "" }: Piece): string | undefined {
  return /^#[\da-f]{6}$/i.test(color) ? color : undefined;
}

/** Paints a piece of ground. The ink line is the very outline that the rules use. */
export function paintPiece(piece: Piece, id: string = "piece"): string {
  const { fill, tile, bands, shadow, edge = INK }: Look = LOOKS[piece.look];
  const rings = piece.rings.map((ring) => thinned(ring));
  const path = rings.map((ring) => `${pathThrough(ring)}Z`).join("");
  const use = (paint: string): string => `<use href="#${id}" ${paint}/>`;
  const band = ([colour, inches, dashes = "none"]: Look["bands"][number]): string =>
    use(`fill="none" stroke="${colour}" stroke-width="${2 * inches}" stroke-dasharray="${dashes}"`);
  const pattern = `<pattern id="${id}-tile" width="1" height="1" patternUnits="userSpaceOnUse"
    patternTransform="rotate(${short(grainOf(rings[0]))})">${tile}</pattern>`;
  const tint = tintOf(piece);
  return [
    `<g stroke-linejoin="round"><clipPath id="${id}-inside">`,
    `<path id="${id}" d="${path}" fill-rule="evenodd" clip-rule="evenodd"/></clipPath>`,
    shadow && use(`x="${shadow * 0.7}" y="${shadow}" fill="#2b1f10" opacity=".3"`),
    use(`fill="${fill}" stroke="#7a5f33" stroke-opacity=".13" stroke-width=".36"`),
    tile && pattern + use(`fill="url(#${id}-tile)"`),
    `<g clip-path="url(#${id}-inside)">${bands.map(band).join("")}</g>`,
    tint && use(`fill="${tint}" opacity=".7"`),
    use(`fill="none" stroke="${edge}" stroke-width=".05"`),
    ...glyphsOn(rings, piece.look),
    tint && use(`fill="${tint}" opacity=".3"`),
    "</g>",
  ]
    .filter(Boolean)
    .join("\n");
}
