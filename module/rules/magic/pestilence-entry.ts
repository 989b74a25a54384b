import type { Rating } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { notify, type Play } from "../battle/play.ts";
import { inflated } from "../geometry/contact.ts";
import { outlineTouches } from "../geometry/outline.ts";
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
  const depthAfter = (way: readonly Leg[]): number => {
    const box = inflated(footprint(ranksWithGaps(unit, way.at(-1)?.to ?? unit)), -OVERHANG);
    if (!grounds.some((ground) => outlineTouches(ground, box))) return 0;
    return depth === 2 || exposureOf(board, unit, way).places.length ? 2 : 1;
  };

  const ways: Leg[][] = [];
  depth = depthAfter([]);
  for (const [index, leg] of legs.entries()) {
    const wayTo = (share: number): Leg[] => [...legs.slice(0, index), partOf(leg, share)];
    const strides = strideCount(leg);
    for (let stride = 1; stride <= strides; stride++) {
      const way = wayTo(stride / strides);
      const next = depthAfter(way);
      if (next <= depth) {
        depth = next;
        ways.push(way);
        continue;
      }
      let [short, far] = [(stride - 1) / strides, stride / strides];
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

export interface PestilenceAhead extends Pick<Exposure, "figures" | "hits"> {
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
