import { hasQuality } from "../ability/ability.ts";
import type { Board } from "../battle/board.ts";
import { notify, type Play } from "../battle/play.ts";
import type { Battle } from "../battle/state.ts";
import { isBuilding, standing, type Unit } from "../unit/unit.ts";

export function playsCaptives({ captives, objectives }: Battle): boolean {
  return captives || objectives.some(({ kind }) => kind === "captives");
}

export function canCapture(unit: Unit): boolean {
  return unit.profile.maztican && !isBuilding(unit);
}

/** captives.taking: whether a unit's blows at this enemy are meant to stun. */
export function capturesFrom(board: Board, unit: Unit, enemy: Unit): boolean {
  if (!unit.captures || !playsCaptives(board.battle)) return false;
  return !isBuilding(enemy) && !hasQuality(enemy.profile, "fearless");
}

function guardsCaptives(unit: Unit): boolean {
  return standing(unit) > 0 && unit.morale !== "routed";
}

/** The enemy figures that a unit holds. */
export function captivesOf(unit: Unit): number {
  return guardsCaptives(unit) ? unit.captives.reduce((sum, { figures }) => sum + figures, 0) : 0;
}

/** One attacker's part in a blow. */
export interface Share {
  unit: string;
  hits: number;
}

/** captives.taking: the fallen are shared out by hits, and those that fall to captors are taken. */
export function takeCaptives(play: Play, id: string, fallen: number, shares: Share[]): void {
  const { board } = play;
  let hitsLeft = shares.reduce((sum, { hits }) => sum + hits, 0);
  for (const { unit, hits } of shares.toSorted((a, b) => b.hits - a.hits)) {
    const figures = hits && Math.round((fallen * hits) / hitsLeft);
    fallen -= figures;
    hitsLeft -= hits;
    const [captor, victim] = [board.unit(unit), board.unit(id)];
    if (!figures || !capturesFrom(board, captor, victim)) continue;
    board.update(unit, { captives: [...captor.captives, { unit: id, figures }] });
    board.update(id, { captured: victim.captured + figures });
    notify(play, "captives.taking", "takesCaptives", unit, { other: id, values: { figures } });
  }
}

/** captives.freeing: a unit that is routed or destroyed loses all that it holds. */
export function freeCaptives(play: Play): void {
  const { board } = play;
  for (const captor of board.units()) {
    if (!captor.captives.length || guardsCaptives(captor)) continue;
    let figures = 0;
    for (const held of captor.captives) {
      figures += held.figures;
      const victim = board.find(held.unit);
      if (!victim) continue;
      const captured = Math.max(0, victim.captured - held.figures);
      board.update(victim.id, { captured, freed: victim.freed + held.figures });
    }
    board.update(captor.id, { captives: [] });
    notify(play, "captives.freeing", "freesCaptives", captor.id, { values: { figures } });
  }
}
