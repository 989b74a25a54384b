import { regenerate } from "../ability/regeneration.ts";
import { notify, type Play } from "../battle/play.ts";
import { burnBuildings } from "../building/fire.ts";
import { evictGarrisons } from "../building/garrison.ts";
import { afterMove } from "../movement/arrival.ts";
import { freeLeg } from "../movement/leg.ts";
import { roomRefusal } from "../movement/room.ts";
import { changed } from "../unit/changed.ts";
import { BLANK_TURN } from "../unit/record.ts";
import { flightOf, isAloft, isBuilding, isPresent, type Unit } from "../unit/unit.ts";
import { bringOnReserve } from "./reserves.ts";

function lasts(effect: { until: number | null }, turn: number): boolean {
  return effect.until === null || effect.until > turn;
}

/** What of a unit ends with the turn. */
function expiry({ board }: Play, unit: Unit): Partial<Unit> {
  const { turn } = board.battle;
  const change: Partial<Unit> = {};
  if (!isBlank(unit.thisTurn, BLANK_TURN)) change.thisTurn = BLANK_TURN;
  if (!turn) return change;
  if (unit.plagueCarried && !board.rules.pestilenceCarriesOver) change.plagueCarried = 0;
  if (unit.enchanted.some((group) => !lasts(group, turn))) {
    change.enchanted = unit.enchanted.filter((group) => lasts(group, turn));
  }
  if (unit.grants.some((grant) => !lasts(grant, turn))) {
    change.grants = unit.grants.filter((grant) => lasts(grant, turn));
  }
  if (unit.adjustments.some(({ turns }) => turns !== null)) {
    change.adjustments = unit.adjustments
      .map((each) => (each.turns === null ? each : { ...each, turns: each.turns - 1 }))
      .filter(({ turns }) => turns === null || turns > 0);
  }
  return change;
}

/** Whether a log holds nothing, so that clearing it would be a write for nothing. */
export function isBlank<Log extends object>(log: Log, blank: Log): boolean {
  if (log === blank) return true;
  return (Object.keys(blank) as (keyof Log)[]).every((key) => {
    const value = log[key];
    return Array.isArray(value) ? !value.length : value === blank[key];
  });
}

function expire(play: Play): void {
  const { board } = play;
  for (const unit of board.units()) {
    const change = expiry(play, unit);
    if (Object.keys(change).length) board.update(unit.id, change);
  }
  const lasting = board.areas.filter((area) => lasts(area, board.battle.turn));
  if (lasting.length < board.areas.length) board.areas = lasting;
}

/** magic.gifts: one whose flight has ended comes down, as soon as there is room beneath. */
function comeDown(play: Play, unit: Unit): void {
  if (!isAloft(unit) || flightOf(unit) || !isPresent(unit)) return;
  if (roomRefusal(play.board, changed(unit, { altitude: "landed" }))) return;
  play.board.update(unit.id, { altitude: "landed" });
  notify(play, "magic.gifts", "flightEnds", unit.id);
}

function standGround(play: Play, unit: Unit): void {
  if (isPresent(unit) && !isBuilding(unit))
    afterMove(play, unit.id, [freeLeg("deploy", unit, unit)]);
}

/** Each unit goes through all of these before the next does. */
const TURN_START = [bringOnReserve, comeDown, standGround];

const TURN_END = [
  (play: Play) => play.board.battle.turn && burnBuildings(play),
  evictGarrisons,
  regenerate,
  expire,
];

export function openTurn(play: Play): void {
  for (const { id } of play.board.units()) {
    for (const hook of TURN_START) hook(play, play.board.unit(id));
  }
}

export function closeTurn(play: Play): void {
  for (const hook of TURN_END) hook(play);
}
