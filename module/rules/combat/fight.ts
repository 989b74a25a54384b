import { battleOrder, unitOrder } from "../battle/define-order.ts";
import type { Attack } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { hardRefusal, notify, refusal, type Play } from "../battle/play.ts";
import { runBefore } from "../geometry/contact.ts";
import { heading } from "../geometry/point.ts";
import { freeLeg, movedBy } from "../movement/leg.ts";
import { relocate } from "../movement/relocate.ts";
import { firstLimit } from "../movement/room.ts";
import { footprint } from "../unit/footprint.ts";
import { isPresent, type Unit } from "../unit/unit.ts";
import { takeCaptives, type Share } from "./captives.ts";
import { awayFromContact, takeHits } from "./casualties.ts";
import { enemiesTouching, faceTouched } from "./engagement.ts";
import { canFight, fightOf, isFightOver, partiesTo, shotInstead } from "./melee.ts";
import { rollAttack } from "./roll.ts";

/** melee.simultaneous: rolls every attack, and only then removes the casualties. */
export function exchangeBlows(play: Play, attacks: readonly Attack[]): void {
  const { board } = play;
  const blows = new Map<
    string,
    { hits: number; heaviest: number; away: number; shares: Share[] }
  >();
  for (const attack of attacks) {
    const { unsaved } = rollAttack(play, attack);
    const blow = blows.get(attack.target) ?? { hits: 0, heaviest: -1, away: 0, shares: [] };
    blow.hits += unsaved;
    blow.shares.push({ unit: attack.unit!, hits: unsaved });
    if (unsaved > blow.heaviest) {
      blow.heaviest = unsaved;
      blow.away = awayFromContact(board.unit(attack.unit!), board.unit(attack.target));
    }
    blows.set(attack.target, blow);
  }
  for (const [target, blow] of blows) {
    const { lost } = board.unit(target);
    takeHits(play, target, blow);
    takeCaptives(play, target, board.unit(target).lost - lost, blow.shares);
  }
}

/** Casualties come off the rear rank, so one who attacks from behind steps up to stay in contact. */
function closeUp(play: Play, id: string, enemyId: string): void {
  const [unit, enemy] = [play.board.unit(id), play.board.unit(enemyId)];
  if (!isPresent(unit) || !isPresent(enemy) || unit.inside) return;
  if (enemiesTouching(play.board, unit).length) return;
  const direction = heading(unit.facing);
  const inches = runBefore(footprint(unit), direction, footprint(enemy));
  if (inches === Infinity || firstLimit(play.board, unit, direction, inches)) return;
  relocate(play, id, [freeLeg("closeUp", unit, movedBy(unit, direction, inches))]);
}

export function hasMeleeToFight(board: Board, unit: Unit): boolean {
  if (!isPresent(unit) || unit.thisStep.attacked || !canFight(unit)) return false;
  return enemiesTouching(board, unit).length > 0;
}

/** Lets `bleed` remove a melee's casualties, and keeps its attackers in contact. */
export function pressingOn(play: Play, attacks: readonly Attack[], bleed: () => void): void {
  const { board } = play;
  const pressing = attacks.filter(
    (attack) => faceTouched(board.unit(attack.unit!), board.unit(attack.target)) === "front",
  );
  bleed();
  for (const attack of pressing) closeUp(play, attack.unit!, attack.target);
}

function resolveFight(play: Play, unit: Unit): void {
  const { board } = play;
  const attacks = fightOf(board, unit);
  for (const party of partiesTo(board, unit)) {
    if (shotInstead(party)) notify(play, "melee.eligible", "shotInstead", party.id);
    board.logStep(party.id, { attacked: true });
  }
  pressingOn(play, attacks, () => exchangeBlows(play, attacks));
}

export function resolveAllMelees(play: Play): void {
  for (const unit of play.board.units()) {
    if (hasMeleeToFight(play.board, unit)) resolveFight(play, unit);
  }
}

/** Resolves the whole fight that the unit is in. */
export const melee = unitOrder({
  type: "melee",
  fields: {},
  steps: ["melee"],
  *objections(board, order) {
    const unit = board.unit(order.unit);
    if (!enemiesTouching(board, unit).length)
      yield hardRefusal("melee.eligible", "noContact", unit);
    else if (isFightOver(board, unit)) yield hardRefusal("melee.eligible", "fightOver", unit);
  },
  carryOut: (play, order) => resolveFight(play, play.board.unit(order.unit)),
  commands: {
    melee: {
      offered: (board, unit) => enemiesTouching(board, unit).length > 0,
      candidates: () => [{}],
    },
  },
});

export const resolveMelees = battleOrder({
  type: "resolveMelees",
  fields: {},
  *objections(board) {
    const { step } = board.battle;
    if (step !== "melee") {
      yield refusal("turn.steps", "wrongStep", undefined, { terms: { step: `Step.${step}` } });
    }
    if (!board.units().some((unit) => hasMeleeToFight(board, unit))) {
      yield hardRefusal("melee.eligible", "noMelees");
    }
  },
  carryOut: resolveAllMelees,
});
