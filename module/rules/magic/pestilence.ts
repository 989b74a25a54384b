import type { Board } from "../battle/board.ts";
import { notify, type Play } from "../battle/play.ts";
import { takeHits } from "../combat/casualties.ts";
import { isNear } from "../geometry/edge-tree.ts";
import { outlineTouches, segment, type Outline } from "../geometry/outline.ts";
import { distance, EPSILON, type Point } from "../geometry/point.ts";
import { shapesContain, type Shape } from "../geometry/shape.ts";
import { stridesOf, type Leg } from "../movement/leg.ts";
import { shapeOutline } from "../terrain/terrain.ts";
import { changed } from "../unit/changed.ts";
import { figureCentres, footprint, reshaped } from "../unit/footprint.ts";
import { isTroop } from "../unit/profile.ts";
import { isAloft, isBuilding, isPresent, standing, type Unit } from "../unit/unit.ts";
import { shapesNear } from "./shapes-near.ts";

/** pestilence.hits */
const FIGURES_PER_HIT = 5;

/** The squares of pestilence that the unit could be in after going `inches`. */
export function pestilenceNear(board: Board, unit: Unit, inches: number): Shape[] {
  if (isAloft(unit) || isBuilding(unit)) return [];
  const reach = footprint(unit).radius + inches + EPSILON;
  const near: Shape[] = [];
  for (const { kind, shapes } of board.areas) {
    if (kind === "pestilence") near.push(...shapesNear(shapes, unit, reach));
  }
  return near;
}

/** The squares that any figure could meet on these legs, whatever shape the unit takes. */
export function pestilenceAlong(board: Board, unit: Unit, legs: readonly Leg[]): Shape[] {
  const reach = legs.reduce(
    (sum, { from, to, inches }) => sum + inches + distance(from, to) + footprint(to).radius,
    0,
  );
  return pestilenceNear(board, unit, reach);
}

export function outlinesOf({ table }: Board, shapes: readonly Shape[]): Outline[] {
  return shapes.map((shape) => shapeOutline(shape, table.facing));
}

/** magic.areas: the figures with the centre of their base inside, as indexes. */
export function figuresInside(unit: Unit, shapes: readonly Shape[]): number[] {
  if (!shapes.length) return [];
  return figureCentres(unit).flatMap((centre, index) =>
    shapesContain(shapes, centre) ? [index] : [],
  );
}

/** Whether the figures take other places in the ranks on this leg. */
function reorders({ from, to, wheel }: Leg): boolean {
  if (from.frontage !== to.frontage || from.inside !== to.inside) return true;
  return !wheel && Math.abs(from.facing - to.facing) > EPSILON;
}

/** The places that struck figures take in new ranks: inside first, then nearest where they were. */
function placesTaken(places: Point[], squares: Shape[], were: Point[], count: number): Set<number> {
  const ranked = places.map((place, index) => ({
    index,
    outside: Number(!shapesContain(squares, place)),
    gap: were.length ? Math.round(100 * Math.min(...were.map((it) => distance(it, place)))) : 0,
  }));
  ranked.sort((a, b) => a.outside - b.outside || a.gap - b.gap);
  return new Set(ranked.slice(0, count).map(({ index }) => index));
}

/** The figures that pestilence has killed in this turn. */
function gapsIn({ thisTurn }: Unit): number {
  return Math.max(0, thisTurn.plaguedPlaces.length - thisTurn.plagued);
}

/**
 * The unit at a place, as pestilence finds it. Its dead leave gaps until the turn ends, so that a
 * march costs the same however it is cut into orders.
 */
export function ranksWithGaps(unit: Unit, place: Unit): Unit {
  return reshaped(place, { lost: unit.lost - gapsIn(unit) });
}

export interface Exposure {
  /** Those not yet struck in this turn, and what they bring about. */
  figures: number;
  hits: number;
  carried: number;
  /** `TurnLog.plaguedPlaces`, afterwards. */
  places: number[];
}

function tally(unit: Unit, figures: number, places: number[]): Exposure {
  const exposed = figures + unit.plagueCarried;
  const hits = Math.floor(exposed / FIGURES_PER_HIT);
  return { figures, hits, carried: exposed % FIGURES_PER_HIT, places };
}

/** pestilence.hits: what a unit suffers where it stands and along `legs`. */
export function exposureOf(board: Board, unit: Unit, legs: readonly Leg[] = []): Exposure {
  const { plagued, plaguedPlaces } = unit.thisTurn;
  const withGaps = (place: Unit): Unit => ranksWithGaps(unit, place);
  const start = withGaps(legs[0]?.from ?? unit);
  const squares = pestilenceAlong(board, start, legs);
  if (!squares.length && !plagued && !plaguedPlaces.length) return tally(unit, 0, []);
  const grounds = outlinesOf(board, squares);

  let centres = figureCentres(start);
  let struck =
    plaguedPlaces.length < plagued
      ? placesTaken(centres, squares, [], plagued)
      : new Set(plaguedPlaces.filter((index) => index < centres.length));
  const before = struck.size;
  const goTo = (next: Point[]): void => {
    next.forEach((centre, index) => {
      if (struck.has(index)) return;
      const inches = distance(centres[index], centre);
      const meets = (ground: Outline, at: number): boolean =>
        isNear(ground.tree, centre.x, centre.y, inches, inches) &&
        (outlineTouches(ground, segment(centres[index], centre)) ||
          shapesContain([squares[at]], centre));
      if (grounds.some(meets)) struck.add(index);
    });
    centres = next;
  };

  goTo(centres);
  for (const leg of legs) {
    if (reorders(leg)) {
      const [from, to] = [leg.from, leg.to];
      if (leg.inches) goTo(figureCentres(withGaps(changed(from, { x: to.x, y: to.y }))));
      const were = [...struck].map((index) => centres[index]);
      centres = figureCentres(withGaps(to));
      struck = placesTaken(centres, squares, were, struck.size);
    }
    for (const { to } of leg.wheel ? stridesOf(leg) : [leg]) goTo(figureCentres(withGaps(to)));
  }

  const figures = Math.min(standing(unit), struck.size - before);
  return tally(
    unit,
    figures,
    [...struck].sort((a, b) => a - b),
  );
}

/** A turn's pestilence is one blow, so its hits add up even where wounds do not carry over. */
function spareHits({ rules }: Board, { profile, thisTurn, plagueCarried }: Unit): number {
  if (rules.woundsCarryOver || !isTroop(profile)) return 0;
  return (
    Math.ceil((thisTurn.plaguedPlaces.length - plagueCarried) / FIGURES_PER_HIT) % profile.hits
  );
}

/** pestilence.hits: strikes the figures that are inside, or were on `legs`, once in a turn. */
export function exposeToPestilence(play: Play, id: string, legs: readonly Leg[] = []): void {
  const { board } = play;
  const unit = board.unit(id);
  if (!isPresent(unit) || !board.areas.some(({ kind }) => kind === "pestilence")) return;
  const { figures, hits, carried, places } = exposureOf(board, unit, legs);
  if (!figures && places.join() === unit.thisTurn.plaguedPlaces.join()) return;

  if (figures) {
    board.update(id, { plagueCarried: carried });
    notify(play, "pestilence.hits", "plagued", id, { values: { figures, hits, carried } });
    takeHits(play, id, { hits, byMagic: true, spare: spareHits(board, unit) });
  }
  const gaps = gapsIn(unit) + board.unit(id).lost - unit.lost;
  board.logTurn(id, { plagued: Math.max(0, places.length - gaps), plaguedPlaces: places });
}

/** How many of the last `figures` in the unit's ranks have been struck in this turn. */
export function plaguedAtRear(unit: Unit, figures: number): number {
  const { plagued, plaguedPlaces } = unit.thisTurn;
  const first = standing(unit) + gapsIn(unit) - figures;
  return Math.min(plagued, plaguedPlaces.filter((index) => index >= first).length);
}
