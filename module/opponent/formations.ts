import { hasQuality } from "../rules/ability/ability.ts";
import type { Board } from "../rules/battle/board.ts";
import { planManoeuvre, type OrderOf } from "../rules/battle/orders.ts";
import { firstOf } from "../rules/battle/play.ts";
import { gapOf } from "../rules/combat/engagement.ts";
import { formationRefusal, widestFrontage } from "../rules/formation/formations.ts";
import { bearing, heading, turnBetween } from "../rules/geometry/point.ts";
import { moveLeft, paceOf } from "../rules/movement/allowance.ts";
import { firstLimit, roomRefusal } from "../rules/movement/room.ts";
import { isNimble } from "../rules/movement/straight.ts";
import { footprint, layoutOf, reshaped } from "../rules/unit/footprint.ts";
import { isTroop } from "../rules/unit/profile.ts";
import type { Formation } from "../rules/unit/status.ts";
import { areEnemies, lineOf, standing, type Unit } from "../rules/unit/unit.ts";
import { turnsLeft } from "./objectives.ts";
import { enemiesOf, type Proposals } from "./player.ts";

/** A wider line than this cannot wheel to any purpose. */
const WIDEST = 12;

/** The fewest files that are worth marching on, while there is any other way. */
export const COLUMN_FILES = 3;

/** So few figures turn cheaply on a narrow front, and save the half move that a column costs. */
const HANDY = 16;

/** More figures than this make a column that needs open ground to wheel in. */
const UNWIELDY = 24;

/** The front rank of a mixed line is wide enough to fight with so many. */
const SCREEN_FILES = 5;

/** Troops with a longer range than this live by their shooting, and keep their screen narrow. */
const SKIRMISH_RANGE = 10;

function livesByShooting(unit: Unit): boolean {
  return lineOf(unit).range.long > SKIRMISH_RANGE;
}

function reform(unit: Unit, frontage: number, formation?: Formation): OrderOf<"reform"> {
  return { type: "reform", unit: unit.id, frontage, ...(formation && { formation }) };
}

/** Closes the front to so many files, or as far toward that as the move pays for. */
export function* narrowTo(unit: Unit, files: number): Proposals {
  const now = layoutOf(unit).files;
  if (files >= now) return;
  const isLong = standing(unit) > HANDY && !isNimble(unit);
  yield files <= COLUMN_FILES && isLong && reform(unit, files, "column");
  for (let frontage = files; frontage < now; frontage++) yield reform(unit, frontage);
}

/** The front on which a unit has as many ranks as files. */
export function blockFiles(unit: Unit): number {
  return Math.ceil(Math.sqrt(standing(unit)));
}

/** A square block is the handiest shape for a long way with turns in it. */
export function formBlock(unit: Unit): OrderOf<"reform"> | false {
  const files = blockFiles(unit);
  return files < layoutOf(unit).files && reform(unit, files);
}

function can(unit: Unit, formation: Formation): boolean {
  return !formationRefusal(unit, formation);
}

/** Irregulars stand deep and only their front rank shoots, so more of them shoot as skirmishers. */
export function shootsBetterLoose({ rules }: Board, unit: Unit): boolean {
  if (!lineOf(unit).missileAttack || !can(unit, "skirmish") || can(unit, "regular")) return false;
  return (
    standing(unit) * rules.skirmishFire > widestFrontage(unit, "irregular") * rules.shootingRanks
  );
}

/** The formation that a unit marches to battle in. */
function battleFormation(unit: Unit): Formation {
  const { formation, profile } = unit;
  if (formation === "skirmish") return formation;
  // In a mixed line all but the front rank shoot, and it can still fight after a volley.
  if (can(unit, "mixedLine") && standing(unit) >= 2 * SCREEN_FILES) return "mixedLine";
  if (formation === "mixedLine") return formation;
  return can(unit, "regular") && profile.training === "regular" ? "regular" : "irregular";
}

function isBraced({ formation }: Unit): boolean {
  return formation === "shieldWall" || formation === "pikeBlock";
}

/** The best formation and front to fight in, on no more than `most` files. */
export function* formLine(
  board: Board,
  unit: Unit,
  most: number = WIDEST,
): Iterable<OrderOf<"reform">> {
  if (!isTroop(unit.profile) || unit.inside || unit.formation === "skirmish") return;
  const { files } = layoutOf(unit);
  if (!board.battle.turn && shootsBetterLoose(board, unit)) {
    for (let frontage = Math.min(most, files); frontage >= COLUMN_FILES; frontage--) {
      yield reform(unit, frontage, "skirmish");
    }
  }
  const formation = battleFormation(unit);
  const widest = Math.min(most, widestFrontage(unit, formation));
  if (formation === "mixedLine") {
    const fronts = [...(livesByShooting(unit) ? [COLUMN_FILES] : []), SCREEN_FILES, files];
    if (unit.formation === formation) return;
    return yield* fronts.map((frontage) => reform(unit, Math.min(widest, frontage), formation));
  }
  const wanted = isBraced(unit) ? unit.formation : formation;
  const least = wanted === unit.formation ? files + 1 : Math.min(files, widest);
  const affordable = board.battle.turn ? files + Math.floor(moveLeft(board, unit)) : widest;
  for (let frontage = Math.min(widest, affordable); frontage >= least; frontage--) {
    yield reform(unit, frontage, wanted);
  }
}

/** With what is left of its move, a unit that has the enemy before it spreads to overlap him. */
export function* spread(board: Board, unit: Unit, enemy: Unit): Iterable<OrderOf<"reform">> {
  const most = Math.ceil(footprint(enemy).width / layoutOf(unit).base.width) + 2;
  const course = heading(bearing(unit, enemy));
  for (const order of formLine(board, unit, Math.min(WIDEST, Math.max(most, COLUMN_FILES + 1)))) {
    const { refusal, end } = planManoeuvre(board, order);
    if (refusal) continue;
    const other = firstLimit(board, end, course, gapOf(end, enemy))?.refusal;
    if (!other || (other.other && areEnemies(unit, board.unit(other.other)))) yield order;
  }
}

/** On so narrow a front it would be too long to turn in a crowd. */
export function isUnwieldyOn(unit: Unit, files: number): boolean {
  return standing(unit) > UNWIELDY && files <= COLUMN_FILES + 1;
}

/** Deeper than it is wide, on a front that it took for a gap. */
export function isStrungOut(unit: Unit): boolean {
  const { files, ranks } = layoutOf(unit);
  return files <= COLUMN_FILES + 1 && ranks > files && unit.formation !== "mixedLine";
}

/** To form a line takes a turn, and another would be needed to fight in it. */
function isToDeploy(board: Board, unit: Unit): boolean {
  return isStrungOut(unit) && turnsLeft(board) > 2;
}

/** Whether it is strung out, and has the time and room for a wider front. It is not to attack so. */
export function couldDeploy(board: Board, unit: Unit): boolean {
  if (!isToDeploy(board, unit)) return false;
  const { files } = layoutOf(unit);
  const frontage = Math.min(files + 3, widestFrontage(unit, battleFormation(unit)));
  return frontage > files + 1 && !roomRefusal(board, reshaped(unit, { frontage }));
}

/** One that has come through a gap forms its line again before it attacks. */
export function deployFromColumn(board: Board, unit: Unit): OrderOf<"reform"> | undefined {
  if (!isToDeploy(board, unit)) return undefined;
  const [enemy] = enemiesOf(board, unit);
  const isNear = enemy && !unit.thisTurn.moved && gapOf(unit, enemy) < 2 * paceOf(board, unit);
  const order = isNear ? firstOf(spread(board, unit, enemy)) : undefined;
  return order && order.frontage! > layoutOf(unit).files + 1 ? order : undefined;
}

/** A unit that means to stand locks its shields or levels its pikes. */
export function* brace(unit: Unit, enemy: Unit): Proposals {
  if (isBraced(unit) || unit.formation === "mixedLine" || !isTroop(unit.profile)) return;
  const { files } = layoutOf(unit);
  const isHorse = hasQuality(enemy.profile, "mounted") || !!lineOf(enemy).chargeAttack;
  yield isHorse && can(unit, "pikeBlock") && reform(unit, files, "pikeBlock");
  for (const formation of ["shieldWall", "pikeBlock"] as const) {
    yield can(unit, formation) && reform(unit, files, formation);
  }
}

/** A braced unit that has far to go breaks its formation, to march at full pace. */
export function unbrace(board: Board, unit: Unit, inches: number): OrderOf<"reform"> | false {
  const isFar = isBraced(unit) && inches > 3 * moveLeft(board, unit);
  return isFar && reform(unit, layoutOf(unit).files, "regular");
}

/** Turns the front to an enemy who is off to one side. */
export function* front(unit: Unit, enemy: Unit, tolerance: number): Proposals {
  const degrees = turnBetween(unit.facing, bearing(unit, enemy));
  if (Math.abs(degrees) <= tolerance) return;
  yield Math.abs(degrees) > 135 && { type: "face", unit: unit.id, turn: "about" };
  const enough = degrees - (Math.sign(degrees) * tolerance) / 2;
  yield { type: "wheel", unit: unit.id, degrees: enough, upTo: true };
  yield (
    Math.abs(degrees) > 60 && { type: "face", unit: unit.id, turn: degrees < 0 ? "left" : "right" }
  );
}
