import type { CutShort, Tally } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { report, rounded, type Play } from "../battle/play.ts";
import type { Result, Scored } from "../battle/state.ts";
import { captivesOf, freeCaptives, playsCaptives } from "../combat/captives.ts";
import { EPSILON } from "../geometry/point.ts";
import { groundAtStake } from "../objective/objective.ts";
import { scoresOf, totalOf } from "../objective/score.ts";
import { armyOf, harmTo, holderOf, isUnrouted, keepsTheField } from "../objective/standing.ts";
import { SIDE_IDS, type SideId } from "../unit/record.ts";
import { standing, type Unit } from "../unit/unit.ts";

export function tallies(board: Board): Record<SideId, Tally> {
  const atStake = groundAtStake(board.battle);
  const holders = board.ground
    .filter(({ id }) => atStake.includes(id))
    .map((ground) => holderOf(board, ground));
  const tally = (side: SideId): Tally => {
    const army = armyOf(board, side);
    const sum = (count: (unit: Unit) => number): number =>
      army.reduce((total, unit) => total + count(unit), 0);
    const counts = (unit: Unit): boolean => isUnrouted(board, unit) && unit.presence !== "reserve";
    return {
      figures: sum(({ profile }) => profile.figures),
      lost: sum((unit) => unit.profile.figures - standing(unit)),
      points: rounded(sum((unit) => (counts(unit) ? standing(unit) * unit.profile.points : 0))),
      harm: harmTo(board, side),
      groundHeld: holders.filter((holder) => holder === side).length,
      ...(playsCaptives(board.battle) && { captives: sum(captivesOf) }),
    };
  };
  return { a: tally("a"), b: tally("b") };
}

export function isBroken(board: Board, side: SideId): boolean {
  return !board.units().some((unit) => unit.side === side && keepsTheField(unit));
}

function sidesThatMet(board: Board, counts: (scored: Scored) => boolean): SideId[] {
  const met = scoresOf(board).filter((it) => it.times && counts(it));
  return SIDE_IDS.filter((side) => met.some((it) => it.side === side));
}

function isSpent(board: Board, side: SideId): boolean {
  return 100 * harmTo(board, side) + EPSILON >= board.rules.armyBreaksAt;
}

export type Ending = Result & { cutShort?: CutShort };

/** The result before the turn limit: an objective that wins is met, or an army is broken. */
export function earlyResult(board: Board): Ending | null {
  const judged = (cutShort: CutShort): Ending => ({ ...judgedResult(board), cutShort });
  if (board.battle.objectives.some(({ wins }) => wins)) {
    const [winner, rival] = sidesThatMet(board, ({ objective }) => objective.wins);
    if (winner) return rival ? judged("bothMet") : { winner, verdict: "decisive" };
  }
  const inField = SIDE_IDS.filter((side) => !isBroken(board, side));
  const bothStand = inField.length === 2;
  const left = bothStand ? inField.filter((side) => !isSpent(board, side)) : inField;
  if (left.length === 2) return null;
  if (bothStand && !left.length) return judged("bothSpent");
  // An army that has got away as it meant to is not beaten by being gone.
  const escaped = sidesThatMet(board, ({ objective }) => objective.kind === "leave");
  if (escaped.some((side) => !left.includes(side))) return judged("escaped");
  return { winner: left[0] ?? null, verdict: bothStand ? "spent" : "broken" };
}

/** The result at the turn limit: the score decides, and then the harm done. */
export function judgedResult(board: Board): Result {
  const scores = scoresOf(board);
  const ahead = totalOf(scores, "a") - totalOf(scores, "b");
  if (ahead) {
    const verdict = board.battle.objectives.length ? "score" : "ground";
    return { winner: ahead > 0 ? "a" : "b", verdict };
  }
  const lead = harmTo(board, "b") - harmTo(board, "a");
  if (Math.abs(lead) < 1e-9) return { winner: null, verdict: "even" };
  return { winner: lead > 0 ? "a" : "b", verdict: "points" };
}

/** The result of a battle that is over. Why it was cut short is not stored, but shows on the board. */
export function endingOf(board: Board): Ending | null {
  const { result } = board.battle;
  const early = result && earlyResult(board);
  return early && early.verdict === result.verdict ? { ...early, ...result } : result;
}

export function endBattle(play: Play, { cutShort, ...result }: Ending): void {
  const { board } = play;
  freeCaptives(play);
  board.updateBattle({ result });
  board.areas = [];
  for (const { id, pending } of board.units()) {
    if (pending) board.update(id, { pending: null });
  }
  const { turn } = board.battle;
  const standings = { tallies: tallies(board), scores: scoresOf(board) };
  report(play, { type: "result", turn, result, ...(cutShort && { cutShort }), ...standings });
}
