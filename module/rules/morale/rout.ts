import type { Hindrance, Notice } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { notify, type Play } from "../battle/play.ts";
import { turnOut } from "../building/garrison.ts";
import { temptPursuit } from "../charge/pursuit.ts";
import { noteCommanderLost } from "../combat/casualties.ts";
import { enemiesTouching } from "../combat/engagement.ts";
import { runToWithin, SLACK } from "../geometry/contact.ts";
import { bearing, EPSILON, heading } from "../geometry/point.ts";
import { rect, type Rect } from "../geometry/rect.ts";
import { speedOf } from "../movement/allowance.ts";
import { gapToHome, homeFacing } from "../movement/home.ts";
import { freeLeg, STRIDE, type Leg } from "../movement/leg.ts";
import { obstaclesTo } from "../movement/obstacles.ts";
import { relocate } from "../movement/relocate.ts";
import { edgeGoal, findWay, type Way } from "../movement/way.ts";
import { footprint, layoutOf } from "../unit/footprint.ts";
import { areFriends, isPresent, type Unit } from "../unit/unit.ts";
import { Headlong, type Stop } from "./headlong.ts";
import { addTrigger, canBeTested } from "./triggers.ts";

/** morale.triggers */
const PANIC_RANGE = 3;

/** A rout that finds no room at least this far on does not stop short, but runs on. */
const LEAST_RUN = 1;

/** Inches. Only for a longer way round are the far parts of the table looked at. */
const USUAL_DETOUR = 12;

/**
 * Friends make way for a rout. It keeps its ranks unless that costs it a whole move more, and
 * otherwise streams through any gap, down to one that takes a single figure.
 */
function wayHome(board: Board, unit: Unit): Way {
  const home = homeFacing(board, unit);
  const wayAmong = (box: Rect, inches: number): Way => {
    const obstacles = obstaclesTo(board, unit, (other) => areFriends(unit, other), inches);
    return findWay(board, box, edgeGoal(board, box, home), obstacles);
  };
  const usual = gapToHome(board, unit) + USUAL_DETOUR;
  const wayFor = (box: Rect): Way => {
    const way = wayAmong(box, usual);
    return way.inches <= usual ? way : wayAmong(box, Infinity);
  };
  const layout = layoutOf(unit);
  let best = wayFor(footprint(unit));
  const isWorth = (inches: number): boolean =>
    inches + speedOf(board, unit) < best.inches - EPSILON;
  for (const { width, depth } of [layout, layout.base]) {
    if (!isWorth(gapToHome(board, unit))) break;
    const side = Math.min(width, depth);
    const way = wayFor(rect(unit, { width: side, depth: side }));
    if (!best.points.length || isWorth(way.inches)) best = way;
  }
  return best;
}

/** morale.triggers: each friend that a rout passes is alarmed by it once. */
function spreadPanic(play: Play, { from, to, inches }: Leg): void {
  const box = footprint(from);
  const direction = heading(bearing(from, to));
  for (const friend of play.board.near(box, inches + PANIC_RANGE)) {
    if (!areFriends(from, friend) || !canBeTested(friend)) continue;
    if (friend.routsSeen.includes(from.id)) continue;
    if (runToWithin(box, direction, footprint(friend), PANIC_RANGE) > inches + SLACK) continue;
    play.board.update(friend.id, { routsSeen: [...friend.routsSeen, from.id] });
    addTrigger(play, friend.id, "routedFriend");
  }
}

/** Where a rout with `reach` to go comes to rest. Nowhere, if it gets off the table. */
function stopOf(path: Headlong, reach: number): Stop | undefined {
  if (reach > path.inches - STRIDE) return undefined;
  return path.firstStop(reach, Math.min(reach, LEAST_RUN)) ?? path.firstStop(reach, path.inches);
}

/** Says why a rout did not simply go its whole move, straight for home. */
function explainRun(play: Play, way: Way, path: Headlong, stop: Stop, move: number): void {
  const tell = (notice: Notice["notice"], hindrance?: Hindrance): void =>
    notify(play, "morale.rout", notice, path.unit.id, hindrance);
  const reach = path.reach(move);
  if (way.obstacles.length) tell("detours", way.obstacles[0].hindrance);
  if (reach < move - 0.01) tell("slowed");
  if (stop.inches === reach) return;
  const hindrance = path.hindrance({ inches: reach, facing: path.facings[0] });
  tell(stop.inches < reach ? "stopsShort" : "runsOn", hindrance);
}

/** morale.rout: one full move along the shortest way to the unit's own table edge. */
export function runHome(play: Play, id: string): void {
  const { board } = play;
  const opponents = enemiesTouching(board, board.unit(id));
  if (board.unit(id).inside) turnOut(play, id);
  const unit = board.logTurn(id, { halted: true });
  if (!isPresent(unit)) return;

  const way = wayHome(board, unit);
  if (!way.points.length) {
    spreadPanic(play, freeLeg("rout", unit, unit));
    board.update(id, { lost: unit.profile.figures, wounds: 0 });
    notify(play, "morale.rout", "trapped", id, way.closedBy!.hindrance);
    return noteCommanderLost(play, id);
  }
  const home = homeFacing(board, unit);
  const path = new Headlong(board, unit, way.points, [home, unit.facing, home + 90]);
  const move = speedOf(board, unit) * board.rules.routMove;
  const stop = move ? stopOf(path, path.reach(move)) : { inches: 0, facing: unit.facing };
  const legs = path.legsTo("rout", stop ?? { inches: path.inches, facing: unit.facing });
  if (stop) {
    relocate(play, id, legs);
    if (move) explainRun(play, way, path, stop, move);
  }
  for (const leg of legs) spreadPanic(play, leg);
  if (stop) return temptPursuit(play, opponents, id);
  board.update(id, { presence: "fled" });
  notify(play, "morale.rout", "fled", id);
  noteCommanderLost(play, id);
}
