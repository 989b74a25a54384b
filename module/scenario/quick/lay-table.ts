import { short, type Chance } from "../../painter/brush.ts";
import type { Terrain } from "../../rules/battle/state.ts";
import { along, distance, heading, type Point } from "../../rules/geometry/point.ts";
import { corners, rect, type Size } from "../../rules/geometry/rect.ts";
import type { Place } from "../outline.ts";
import { LANDSCAPES, type Centre, type Feature, type Landscape } from "./landscapes.ts";

/** A piece of ground, in inches from the middle of the table. */
interface Plot {
  terrain?: Terrain;
  own?: { height: number };
  outline: Point[];
}

type Disc = Point & { radius: number };

const MIDDLE = { x: 0, y: 0 };
const USUAL_AREA = 48 * 36;
const TRIES = 40;
/** Inches of open ground between two pieces. */
const LANE = 1;
const CENTRE_RADIUS = 5;
const CORNER_RADIUS = 6;
const RIVER = { half: 1.6, bend: 1.4, step: 3, ford: 9, bridge: 6 };
/** No army may be drawn up on these, so they keep to the middle third. */
const OBSTACLES: Terrain[] = ["deepWater", "lowWall"];

/** The same place as the other side sees it. */
function opposite({ x, y }: Point): Point {
  return { x: -x, y: -y };
}

/** A file rounds a corner off, unless it is given twice. */
function box(centre: Point, width: number, depth: number, facing: number = 0): Point[] {
  return corners(rect({ ...centre, facing }, { width, depth })).flatMap((at) => [at, at]);
}

function arc(centre: Point, radius: number, degrees: number, chance: Chance): Point[] {
  return Array.from({ length: degrees / 36 }, (_, at) =>
    along(centre, heading(36 * at), radius * chance(0.72, 1.12)),
  );
}

function river({ width }: Size, chance: Chance): Plot[] {
  const [bend, wave] = [chance(-RIVER.bend, RIVER.bend), chance(5, 8)];
  const course = (x: number): Point => ({ x, y: bend * Math.sin(x / wave) });
  const xs = Array.from({ length: width / RIVER.step + 1 }, (_, at) => at * RIVER.step - width / 2);
  const bank = [xs[0], ...xs, xs.at(-1)!].map((x) => along(course(x), heading(0), RIVER.half));
  // A ford laps a little over both banks.
  const shore = (side: number): Point[] =>
    [-0.5, -0.45, -0.15, 0.15, 0.45, 0.5].map((share) => {
      const middle = course(width * 0.3 + side * share * RIVER.ford);
      return along(middle, heading(0), side * (RIVER.half + chance(0.35, 0.7)));
    });
  const ford = [...shore(1), ...shore(-1)];
  return [
    { terrain: "bridge", outline: box(MIDDLE, RIVER.bridge, 2 * RIVER.half + 3.5) },
    { terrain: "deepWater", outline: [...bank, ...bank.map(opposite)] },
    { terrain: "ford", outline: ford },
    { terrain: "ford", outline: ford.map(opposite) },
  ];
}

/** The first piece of each is the one to hold. */
const CENTRES: Record<Centre, (table: Size, chance: Chance) => Plot[]> = {
  plaza: () => [{ outline: box(MIDDLE, 8, 6) }],
  hill(_, chance) {
    const half = arc(MIDDLE, CENTRE_RADIUS, 180, chance);
    return [{ terrain: "hill", outline: [...half, ...half.map(opposite)] }];
  },
  pyramid: () => [
    { terrain: "hill", outline: box(MIDDLE, 8, 8) },
    { terrain: "hill", own: { height: 2 }, outline: box(MIDDLE, 4.5, 4.5) },
  ],
  bridge: river,
};

function findRoom(
  { terrain, radius: [least, most] }: Feature,
  { width, depth }: Size,
  isFree: (disc: Disc) => boolean,
  chance: Chance,
): Disc | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const radius = chance(least, most);
    const reach = OBSTACLES.includes(terrain) ? depth / 6 + 1.5 - radius : depth / 2 - radius - 1;
    const disc = { x: chance(0, width / 2 - radius), y: chance(-reach, reach), radius };
    if (isFree(disc)) return disc;
  }
  return undefined;
}

/**
 * A table's ground, the piece to hold first. It is fair because it looks the same from both
 * sides: each piece has its twin, turned half way round the middle.
 */
export function layTable(
  landscape: Landscape,
  table: Size,
  chance: Chance,
): (Omit<Plot, "outline"> & { outline: Place[] })[] {
  const { centre, features } = LANDSCAPES[landscape];
  const plots = CENTRES[centre](table, chance);
  const taken: Disc[] = [{ ...MIDDLE, radius: CENTRE_RADIUS }];
  // The corners are left to the fields and the compass.
  for (const corner of corners(rect({ ...MIDDLE, facing: 0 }, table))) {
    taken.push({ ...corner, radius: CORNER_RADIUS });
  }
  const isFree = (disc: Disc): boolean =>
    (centre !== "bridge" || Math.abs(disc.y) - disc.radius > RIVER.half + RIVER.bend + LANE) &&
    [...taken, { ...disc, ...opposite(disc) }].every(
      (other) => distance(disc, other) > disc.radius + other.radius + LANE,
    );
  for (const feature of features) {
    const { terrain, count } = feature;
    for (let left = (count * table.width * table.depth) / USUAL_AREA; left >= 0.5; left--) {
      const disc = findRoom(feature, table, isFree, chance);
      if (!disc) continue;
      taken.push(disc, { ...disc, ...opposite(disc) });
      const outline =
        terrain === "lowWall"
          ? box(disc, 2 * disc.radius, 0.5, chance(-20, 20))
          : arc(disc, disc.radius, 360, chance);
      plots.push({ terrain, outline }, { terrain, outline: outline.map(opposite) });
    }
  }
  const placeOf = ({ x, y }: Point): Place => [
    short(x + table.width / 2),
    short(y + table.depth / 2),
  ];
  return plots.map((plot) => ({ ...plot, outline: plot.outline.map(placeOf) }));
}
