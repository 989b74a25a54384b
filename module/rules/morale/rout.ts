import type { Field } from "../battle/field.ts";
import { notify, type Play } from "../battle/play.ts";
import { EDGES } from "../battle/state.ts";
import { turnOut } from "../building/garrison.ts";
import { temptPursuit } from "../charge/pursuit.ts";
import { mourn } from "../combat/casualties.ts";
import { enemiesTouching } from "../combat/engagement.ts";
import { edgeOf, runToWithin, shadow, SLACK } from "../geometry/contact.ts";
import { bearing, compareLengths, dot, heading, minus } from "../geometry/point.ts";
import { speedOf } from "../movement/allowance.ts";
import { freeLeg, movedBy, STRIDE, turnedTo, type Leg } from "../movement/leg.ts";
import { relocate } from "../movement/relocate.ts";
import { firstLimit, obstaclesNear, roomRefusal } from "../movement/room.ts";
import { goingOf, runFor } from "../terrain/going.ts";
import { footprint } from "../unit/footprint.ts";
import { areFriends, isBuilding, isPresent, type Unit } from "../unit/unit.ts";
import { addTrigger, canBeTested } from "./triggers.ts";

/** morale.triggers */
const PANIC_RANGE = 3;

export function homeFacing({ battle, table }: Field, { side }: Unit): number {
  return table.facing + 90 * EDGES.indexOf(battle.sides[side!].home);
}

/** How far the unit gets toward `course` with `budget` of MV, over the ground as it lies. */
export function runOver(field: Field, unit: Unit, course: number, budget: number): number {
  const edge = edgeOf(footprint(turnedTo(unit, course)), 0);
  return runFor(goingOf(field, unit, edge, heading(course), budget), budget);
}

/** The longest run of at most `inches` after which the unit, turned to `facing`, has room. */
export function legToRoom(
  field: Field,
  unit: Unit,
  how: Leg["how"],
  { course, facing, inches }: { course: number; facing: number; inches: number },
): Leg[] {
  for (let run = inches; run > -0.001; run -= STRIDE) {
    const end = turnedTo(movedBy(unit, heading(course), run), facing);
    if (!roomRefusal(field, end) && !enemiesTouching(field, end).length) {
      return [freeLeg(how, unit, end)];
    }
  }
  return [];
}

interface Way {
  course: number;
  inches: number;
  end: "open" | "off" | "hindered" | "barred";
}

/** Friends make way for a rout; buildings and the side edges hinder it; all else bars it. */
function wayHome(field: Field, unit: Unit, drift: number): Way {
  const home = heading(homeFacing(field, unit));
  const course = homeFacing(field, unit) + drift;
  const direction = heading(course);
  const full = runOver(field, unit, course, speedOf(field, unit) * field.rules.routMove);
  const obstacles = obstaclesNear(field, unit, full).filter((other) => !areFriends(unit, other));
  const limit = firstLimit(field, unit, direction, full, obstacles);
  if (!limit) return { course, inches: full, end: "open" };

  const { inches, refusal } = limit;
  const box = footprint(movedBy(unit, direction, inches));
  const fromEdge =
    shadow(field.table, home) - dot(minus(box, field.table), home) - shadow(box, home);
  if (fromEdge < STRIDE) return { course, inches, end: "off" };
  const wall = refusal.other
    ? isBuilding(field.unit(refusal.other))
    : refusal.reason === "offTable";
  return { course, inches, end: wall ? "hindered" : "barred" };
}

/** Nothing if every way is barred. One that a building stops at once runs sideways along it. */
function bestWayHome(field: Field, unit: Unit): Way | undefined {
  const tryDrifts = (drifts: number[]): Way[] =>
    drifts.map((drift) => wayHome(field, unit, drift)).filter(({ end }) => end !== "barred");
  const longest = (ways: Way[]): Way => ways.sort((a, b) => compareLengths(b.inches, a.inches))[0];
  const ways = tryDrifts([0, 45, -45]);
  if (!ways.length) return undefined;
  const way = ways.find(({ end }) => end !== "hindered") ?? longest(ways);
  return way.end === "hindered" && way.inches < STRIDE
    ? longest([way, ...tryDrifts([90, -90])])
    : way;
}

/** morale.triggers: each friend that a rout passes is alarmed by it once. */
function spreadPanic(play: Play, { from, to, inches }: Leg): void {
  const box = footprint(from);
  const direction = heading(bearing(from, to));
  for (const friend of play.field.near(box, inches + PANIC_RANGE)) {
    if (!areFriends(from, friend) || !canBeTested(friend)) continue;
    if (friend.routsSeen.includes(from.id)) continue;
    if (runToWithin(box, direction, footprint(friend), PANIC_RANGE) > inches + SLACK) continue;
    play.field.update(friend.id, { routsSeen: [...friend.routsSeen, from.id] });
    addTrigger(play, friend.id, "routedFriend");
  }
}

/** morale.rout: one full move toward the unit's own table edge, straight or drifting. */
export function runHome(play: Play, id: string): void {
  const { field } = play;
  const opponents = enemiesTouching(field, field.unit(id));
  if (field.unit(id).inside) turnOut(play, id);
  const unit = field.logTurn(id, { halted: true });
  if (!isPresent(unit)) return;

  const way = bestWayHome(field, unit);
  if (!way) {
    spreadPanic(play, freeLeg("rout", unit, unit));
    field.update(id, { lost: unit.profile.figures, wounds: 0 });
    notify(play, "morale.rout", "trapped", id);
    return mourn(play, id);
  }
  if (way.end === "off") {
    spreadPanic(play, freeLeg("rout", unit, movedBy(unit, heading(way.course), way.inches)));
    field.update(id, { presence: "fled" });
    notify(play, "morale.rout", "fled", id);
    return mourn(play, id);
  }
  const legs = legToRoom(field, unit, "rout", { ...way, facing: homeFacing(field, unit) });
  relocate(play, id, legs);
  spreadPanic(play, legs[0] ?? freeLeg("rout", unit, unit));
  temptPursuit(play, opponents, id);
}
