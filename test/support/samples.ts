import { setImmediate } from "node:timers/promises";
import { playSpan } from "../../module/rules/ball-game/pace.ts";
import type { Play } from "../../module/rules/ball-game/play.ts";
import { MutableBoard } from "../../module/rules/battle/board.ts";
import { resolveOrder } from "../../module/rules/battle/resolve.ts";
import { seededDice } from "../../module/rules/dice.ts";
import type { ScriptedMatch } from "./ball-game.ts";
import { ofType } from "./war-game.ts";

/** Resolves the order and closes its step many times, and gives the share of each outcome. */
export async function sampleOrder(state, order, battles) {
  const dice = seededDice(7);
  // No time goes on opening another turn.
  const lastTurn = { ...state, battle: { ...state.battle, turnLimit: state.battle.turn } };
  const seen = Object.fromEntries(state.units.map(({ id }) => [id, {}]));
  const count = (id, key) => (seen[id][key] = (seen[id][key] ?? 0) + 1 / battles);
  for (let battle = 0; battle < battles; battle++) {
    // The runner gives up on a worker that does not answer it for a minute.
    if (battle % 1000 === 0) await setImmediate();
    const board = new MutableBoard(lastTurn);
    const all = resolveOrder(board, order, { dice }).events;
    const closing = () => all.findIndex(({ type }) => type === "stepClosed");
    if (closing() < 0) all.push(...resolveOrder(board, { type: "closeStep" }, { dice }).events);
    const events = all.slice(0, closing());
    const losses = new Map();
    for (const { unit, fallen } of ofType(events, "casualties")) {
      losses.set(unit, (losses.get(unit) ?? 0) + fallen);
    }
    for (const [unit, fallen] of losses) count(unit, fallen);
    for (const { unit, purpose } of ofType(events, "check"))
      if (purpose === "morale") count(unit, "checks");
    for (const { unit, how } of ofType(events, "move")) {
      if (how === "fallBack") count(unit, "fallsBack");
    }
    for (const { unit, notice } of ofType(events, "notice")) if (unit) count(unit, notice);
  }
  return seen;
}

/** Plays the game under way to its end many times, by the same rules as a real match. */
export function sampleGames({ match, house }: ScriptedMatch, games: number) {
  const dice = seededDice(2);
  const totals = { wins: 0, possessions: 0 };
  for (let game = 0; game < games; game++) {
    const teams = { a: { ...match.teams.a }, b: { ...match.teams.b } };
    const play: Play = { match: { ...match, teams }, house, dice, events: [] };
    playSpan(play, "game");
    totals.wins += teams.a.games;
    totals.possessions += teams.a.possessions + teams.b.possessions;
  }
  return { wins: totals.wins / games, possessions: totals.possessions / games };
}
