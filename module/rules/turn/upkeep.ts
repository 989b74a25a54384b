import type { Play } from "../battle/play.ts";
import { burnBuildings } from "../building/fire.ts";
import { evictGarrisons } from "../building/garrison.ts";
import { flushAmbushes } from "../magic/discovery.ts";
import { exposeToPestilence } from "../magic/pestilence.ts";
import { encounterCavalry } from "../morale/first-shock.ts";
import { freeLeg } from "../movement/leg.ts";
import { BLANK_TURN } from "../unit/record.ts";
import { isBuilding, isPresent, type Unit } from "../unit/unit.ts";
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

export function closeTurn(play: Play): void {
  const { board } = play;
  if (board.battle.turn) burnBuildings(play);
  evictGarrisons(play);
  for (const unit of board.units()) {
    const change = expiry(play, unit);
    if (Object.keys(change).length) board.update(unit.id, change);
  }
  if (board.areas.some((area) => !lasts(area, board.battle.turn))) {
    board.areas = board.areas.filter((area) => lasts(area, board.battle.turn));
  }
}

/** Reserves arrive, and what lies where a unit stands takes hold of it. */
export function openTurn(play: Play): void {
  const { board } = play;
  const hasAmbushes = board.ambushers().length > 0;
  for (const unit of board.units()) {
    if (unit.presence === "reserve" && unit.arrives <= board.battle.turn) {
      bringOnReserve(play, unit);
    }
    const placed = board.unit(unit.id);
    if (!isPresent(placed) || isBuilding(placed)) continue;
    while (hasAmbushes && flushAmbushes(play, [freeLeg("deploy", placed, placed)]));
    exposeToPestilence(play, unit.id);
    encounterCavalry(play, unit.id);
  }
}
