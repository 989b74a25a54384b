import type { Rating } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { notify, type Play } from "../battle/play.ts";
import { inflated } from "../geometry/contact.ts";
import { outlineTouches, spansOn } from "../geometry/outline.ts";
import { bearing, distance, heading } from "../geometry/point.ts";
import type { Rect } from "../geometry/rect.ts";
import { passesGate } from "../morale/check.ts";
import { moraleRating } from "../morale/modifiers.ts";
import { partOf, strideCount, type Leg } from "../movement/leg.ts";
import { roomRefusal } from "../movement/room.ts";
import { footprint } from "../unit/footprint.ts";
import { checksMorale, type Unit } from "../unit/unit.ts";
import {
  exposureOf,
  outlinesOf,
  pestilenceAlong,
  ranksWithGaps,
  type Exposure,
} from "./pestilence.ts";

/** How far bases may be over the edge, and still be outside. */
const OVERHANG = 0.002;

/** pestilence.entry: the legs up to the edge of a pestilence, if the unit would go into one. */
export function legsToPestilence(
  board: Board,
  unit: Unit,
  legs: readonly Leg[],
): Leg[] | undefined {
  const squares = checksMorale(unit) ? pestilenceAlong(board, unit, legs) : [];
  if (!squares.length) return undefined;
  const grounds = outlinesOf(board, squares);
  /** 0 outside, 1 with a base over the edge, and 2 if a figure has also been inside. */
  let depth = 0;
  const boxAt = (place: Unit): Rect => inflated(footprint(ranksWithGaps(unit, place)), -OVERHANG);
  const depthAfter = (way: readonly Leg[]): number => {
    const box = boxAt(way.at(-1)?.to ?? unit);
    if (!grounds.some((ground) => outlineTouches(ground, box))) return 0;
    return depth === 2 || exposureOf(board, unit, way).places.length ? 2 : 1;
  };

  const ways: Leg[][] = [];
  depth = depthAfter([]);
  for (const [index, leg] of legs.entries()) {
    const wayTo = (share: number): Leg[] => [...legs.slice(0, index), partOf(leg, share)];
    const strides = strideCount(leg);
    const { from, to } = leg;
    const run = leg.wheel || !leg.inches ? 0 : distance(from, to);
    // A corner, or a gap between squares, can be passed between two strides.
    const edges = (run ? grounds : [])
      .flatMap((ground) => spansOn(ground, boxAt(from), heading(bearing(from, to)), run).flat())
      .sort((a, b) => a - b);
    const between = edges.slice(1).map((edge, at) => (edges[at] + edge) / 2 / run);
    const shares = Array.from({ length: strides }, (_, stride) => (stride + 1) / strides);
    let short = 0;
    for (let far of [...shares, ...between].sort((a, b) => a - b)) {
      const way = wayTo(far);
      const next = depthAfter(way);
      if (next <= depth) {
        [depth, short] = [next, far];
        ways.push(way);
        continue;
      }
      for (let round = 0; round < 12; round++) {
        const middle = (short + far) / 2;
        if (depthAfter(wayTo(middle)) > depth) far = middle;
        else short = middle;
      }
      if (short * leg.inches > 2 * OVERHANG) ways.push(wayTo(short));
      return ways.findLast((it) => !roomRefusal(board, it.at(-1)!.to)) ?? [];
    }
  }
  return undefined;
}

export function daresPestilence(play: Play, unit: Unit): boolean {
  const { tried, passed } = unit.thisStep;
  const dares = tried.includes("pestilence")
    ? passed.includes("pestilence")
    : passesGate(play, unit.id, "pestilence", moraleRating(play.board, unit, []));
  if (!dares) notify(play, "pestilence.entry", "haltsAtPestilence", unit.id);
  return dares;
}

interface PestilenceAhead extends Pick<Exposure, "figures" | "hits"> {
  /** The ML of the check at the edge, if one is to be rolled. */
  check?: Rating;
  /** It has failed that check in this step, and will stop at the edge. */
  halts: boolean;
}

/** What pestilence would do to a unit that went along these legs of its own will. */
export function pestilenceAhead(board: Board, unit: Unit, legs: readonly Leg[]): PestilenceAhead {
  const { tried, passed } = unit.thisStep;
  const toEdge = passed.includes("pestilence") ? undefined : legsToPestilence(board, unit, legs);
  const halts = Boolean(toEdge) && tried.includes("pestilence");
  const { figures, hits } = exposureOf(board, unit, halts ? toEdge : legs);
  return {
    figures,
    hits,
    halts,
    ...(toEdge && !halts && { check: moraleRating(board, unit, []) }),
  };
}
