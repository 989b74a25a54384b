import { along, bearing, distance, heading, type Point } from "../rules/geometry/point.ts";
import { corners, pointAt, type Rect, type Size } from "../rules/geometry/rect.ts";
import { pathThrough, short, stamp, type Chance } from "./brush.ts";

const STRIDE = 0.85;
const FURROW = 0.55;
export const BORDER = 0.5;
const MOST_FIBRES = 4000;
const MOST_ROWS = 40;
const MOST_FEET = 300;

/** Bark paper: washes of colour, and the fibres of the bark. */
export function paintPaper({ width, depth }: Size, chance: Chance): string {
  const anywhere = (): Point => ({ x: chance(0, width), y: chance(0, depth) });
  const tints = ["#c9b271", "#b9c184", "#f7eed8"];
  const gradients = tints.map(
    (tint, index) => `<radialGradient id="tint${index}">
      <stop stop-color="${tint}" stop-opacity=".5"/>
      <stop offset="1" stop-color="${tint}" stop-opacity="0"/></radialGradient>`,
  );
  const washes = Array.from({ length: 30 }, (_, index) => {
    const { x, y } = anywhere();
    const size = `rx="${short(chance(4, 9))}" ry="${short(chance(2, 5))}"`;
    return `<ellipse cx="${short(x)}" cy="${short(y)}" ${size} fill="url(#tint${index % 3})"/>`;
  });
  const fibre = (): string => {
    const bend = [chance(0.2, 0.6), chance(-0.1, 0.1), chance(0.6, 1.6), chance(-0.12, 0.12)];
    return `${pathThrough([anywhere()])}q${bend.map(short).join(" ")}`;
  };
  const fibres = (colour: string, opacity: number): string =>
    `<path d="${Array.from({ length: Math.min(MOST_FIBRES, width * depth) }, fibre).join("")}" fill="none"
      stroke="${colour}" stroke-opacity="${opacity}" stroke-width=".03"/>`;
  return [
    `<rect width="${width}" height="${depth}" fill="#e6d7ab"/>`,
    ...gradients,
    ...washes,
    fibres("#8d6a2f", 0.1),
    fibres("#fffaf0", 0.25),
  ].join("\n");
}

/** A road, marked with footprints as the painted books mark one. */
export function paintRoad(road: readonly Point[]): string {
  const feet: string[] = [];
  let ahead = STRIDE;
  for (let index = 1; index < road.length; index++) {
    const facing = bearing(road[index - 1], road[index]);
    const length = distance(road[index - 1], road[index]);
    for (; ahead < length && feet.length < MOST_FEET; ahead += STRIDE) {
      const middle = along(road[index - 1], heading(facing), ahead);
      const foot = along(middle, heading(facing + 90), feet.length % 2 ? 0.15 : -0.15);
      feet.push(stamp("foot", foot, 0.24, facing + 180));
    }
    ahead -= length;
  }
  const bed = (colour: string, width: number): string =>
    `<path d="${pathThrough(road)}" fill="none" stroke="${colour}" stroke-width="${width}"
      stroke-linejoin="round" stroke-linecap="round"/>`;
  return `${bed("#b49763", 1.08)}${bed("#f1e4bf", 1)}<g opacity=".5">${feet.join("")}</g>`;
}

export function paintMaizeField(field: Rect): string {
  const plants: string[] = [];
  const furrow = Math.max(FURROW, field.width / MOST_ROWS, field.depth / MOST_ROWS);
  for (let forward = (furrow - field.depth) / 2; forward < field.depth / 2; forward += furrow) {
    for (let right = (furrow - field.width) / 2; right < field.width / 2; right += furrow) {
      plants.push(stamp("maize", pointAt(field, right, forward), 0.26));
    }
  }
  return `<g opacity=".7"><path d="${pathThrough(corners(field))}Z" fill="#dcc383" stroke="#dcc383"
    stroke-width=".5" stroke-linejoin="round"/>${plants.join("")}</g>`;
}

/** A border of stepped frets, an inch to each. */
export function paintBorder({ width, depth }: Size): string {
  const side = (from: Point, turn: number, inches: number): string[] =>
    Array.from({ length: Math.floor(inches) - 1 }, (_, index) =>
      stamp("fret", along(from, heading(turn - 90), index + 0.56 + (inches % 1) / 2), 1, turn),
    );
  const inner = `M${BORDER} ${BORDER}V${depth - BORDER}H${width - BORDER}V${BORDER}Z`;
  return [
    `<path d="M0 0H${width}V${depth}H0Z${inner}" fill="#1d2226"/>`,
    `<path d="${inner}" fill="none" stroke="#c99a35" stroke-width=".06"/>`,
    ...side({ x: 0, y: 0 }, 0, width),
    ...side({ x: width, y: 0 }, 90, depth),
    ...side({ x: width, y: depth }, 180, width),
    ...side({ x: 0, y: depth }, 270, depth),
  ].join("\n");
}
