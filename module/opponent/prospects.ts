import type { Board } from "../rules/battle/board.ts";
import type { Outcome } from "../rules/battle/resolve.ts";
import { faceTouched } from "../rules/combat/engagement.ts";
import { meleeAttacks } from "../rules/combat/melee.ts";
import { scoresOf, totalOf } from "../rules/objective/score.ts";
import { expectedHits } from "../rules/odds/attack-odds.ts";
import { otherSide, type SideId } from "../rules/unit/record.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { harm, meleeHarm } from "./evaluation.ts";

/** What a win, and a lead in the score at the last turn, count for beside a whole army. */
const WEIGHTS = { victory: 0.1, score: 0.3 };

/** The share of that weight which a lead in the score keeps for each turn that is left. */
const FADING = 0.35;

/**
 * The worth that a side could expect to gain by the attacks of an order that has been carried out.
 * It takes no notice of how the dice fell, so one trial of a plan says as much as many.
 */
export function gainOf(board: Board, outcome: Outcome, side: SideId): number {
  if (outcome.refusal) return 0;
  const before = (id: string): Unit =>
    outcome.changes.units.find(({ after }) => after?.id === id)?.before ?? board.unit(id);
  const blows = new Map<Unit, { hits: number; striker?: Unit }>();
  for (const event of outcome.events) {
    if (event.type !== "attack") continue;
    const target = before(event.target);
    const hits = (blows.get(target)?.hits ?? 0) + expectedHits(board.rules, event);
    blows.set(target, { hits, striker: event.kind === "melee" ? before(event.unit!) : undefined });
  }
  let gain = 0;
  for (const [target, { hits, striker }] of blows) {
    const loss = striker
      ? meleeHarm(board, target, hits, faceTouched(target, striker))
      : harm(board, target, hits);
    gain += target.side === side ? -loss : loss;
  }
  return gain;
}

/** What a side could expect to gain by another turn of the melees that are going on. */
export function meleeGainOf(board: Board, side: SideId): number {
  let gain = 0;
  for (const unit of board.units()) {
    for (const attack of meleeAttacks(board, unit)) {
      const target = board.unit(attack.target);
      const loss = meleeHarm(
        board,
        target,
        expectedHits(board.rules, attack),
        faceTouched(target, unit),
      );
      gain += unit.side === side ? loss : -loss;
    }
  }
  return gain;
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
