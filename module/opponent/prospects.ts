import type { Board } from "../rules/battle/board.ts";
import type { Attack } from "../rules/battle/events.ts";
import type { Outcome } from "../rules/battle/resolve.ts";
import { meleeAttacks } from "../rules/combat/melee.ts";
import { scoresOf, totalOf } from "../rules/objective/score.ts";
import { expectedHits } from "../rules/odds/attack-odds.ts";
import { failChance } from "../rules/odds/check-odds.ts";
import { otherSide, type SideId } from "../rules/unit/record.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { harm, meleeHarm, rallyValue } from "./evaluation.ts";

/** What a win, and a lead in the score at the last turn, count for beside a whole army. */
const WEIGHTS = { victory: 0.1, score: 0.3 };

/** The share of that weight which a lead in the score keeps for each turn that is left. */
const FADING = 0.35;

/** The worth that a side could expect to gain by attacks that land together. */
function attacksGain(
  board: Board,
  attacks: readonly Omit<Attack, "figures">[],
  side: SideId,
  unitOf: (id: string) => Unit,
): number {
  let gain = 0;
  for (const id of new Set(attacks.map(({ target }) => target))) {
    const [target, blows] = [unitOf(id), attacks.filter((it) => it.target === id)];
    const hits = blows.reduce((sum, it) => sum + expectedHits(board.rules, it), 0);
    const strikers = blows.filter(({ kind }) => kind === "melee").map((it) => unitOf(it.unit!));
    const loss = strikers.length
      ? meleeHarm(board, target, hits, strikers)
      : harm(board, target, hits);
    gain += target.side === side ? -loss : loss;
  }
  return gain;
}

/**
 * The worth that a side could expect to gain by the attacks and rallies of an order that has been
 * carried out. It takes no notice of how the dice fell, so one trial of a plan says as much as many.
 */
export function gainOf(board: Board, outcome: Outcome, side: SideId): number {
  if (outcome.refusal) return 0;
  const before = (id: string): Unit =>
    outcome.changes.units.find(({ after }) => after?.id === id)?.before ?? board.unit(id);
  const attacks = outcome.events.filter((event) => event.type === "attack");
  let gain = attacksGain(board, attacks, side, before);
  for (const event of outcome.events) {
    if (event.type !== "check" || event.purpose !== "rally") continue;
    const unit = before(event.unit);
    const value = (1 - failChance(board.rules, event.morale.value)) * rallyValue(unit);
    gain += unit.side === side ? value : -value;
  }
  return gain;
}

/** What a side could expect to gain by another turn of the melees that are going on. */
export function meleeGainOf(board: Board, side: SideId): number {
  const attacks = board.units().flatMap((unit) => meleeAttacks(board, unit));
  return attacksGain(board, attacks, side, (id) => board.unit(id));
}

/** What the result, or else the score, is worth to a side, in shares of an army. */
export function prospectsOf(board: Board, side: SideId): number {
  const { result, turn, turnLimit } = board.battle;
  const scores = scoresOf(board);
  const ahead = totalOf(scores, side) - totalOf(scores, otherSide(side));
  const won = result?.winner ? (result.winner === side ? 1 : -1) : 0;
  const turnsLeft = result ? turnLimit - turn : turnLimit - turn + 1;
  return WEIGHTS.victory * won + WEIGHTS.score * Math.tanh(ahead) * FADING ** turnsLeft;
}
