import { expect, test } from "vitest";
import { ScriptedMatch, squad } from "../../../test/support/ball-game.ts";
import { sampleGames } from "../../../test/support/samples.ts";
import { seededDice } from "../dice.ts";
import { choices } from "./choices.ts";
import { makeMove } from "./moves.ts";
import { computerMove } from "./pace.ts";
import type { Play } from "./play.ts";
import { winChances } from "./win-chances.ts";

const UNEVEN = [
  ...squad("a", [11, 12, 9, 14], { wisdom: 16, strength: 15, dexterity: 17 }),
  ...squad("b", [13, 10, 12]),
];

function expectAgreement(game: ScriptedMatch, games: number): void {
  const { a } = winChances(game.match, game.house)!;
  const standardError = Math.sqrt((a * (1 - a)) / games);
  expect(Math.abs(sampleGames(game, games).wins - a)).toBeLessThan(3 * standardError);
}

test("court.match: the exact chance to win agrees with 100,000 seeded games", () => {
  expectAgreement(new ScriptedMatch({ players: UNEVEN }), 100_000);
});

test("court.match: it also agrees in mid-game, and with several tries for the ring", () => {
  const game = new ScriptedMatch({ players: UNEVEN }, { courtRingTries: 3 });
  game.order({ kind: "setGoals", goals: { a: 1, b: 2 } }).order({ kind: "giveBall", player: 2 });
  expectAgreement(game.move("shoot", 1), 10_000);
});

test("court.match: at every moment the chance is the mean of the chances after the next roll", () => {
  const { match, house } = new ScriptedMatch({ players: UNEVEN }, { courtRingTries: 2 });
  const play: Play = { match, house, dice: seededDice(3), events: [] };

  // Most faces of a die lead to the same few states.
  const known = new Map<string, number>();
  const chanceIn = (after: Play["match"]): number => {
    const key = JSON.stringify({ ...after, players: null });
    if (!known.has(key)) known.set(key, winChances(after, house)!.a);
    return known.get(key)!;
  };

  /** Tries every face of every die that the computer's move rolls. */
  const meanAfter = (faces: number[]): number => {
    const teams = { a: { ...match.teams.a }, b: { ...match.teams.b } };
    const trial: Play = { ...play, match: { ...match, teams }, events: [] };
    let rolled = 0;
    trial.dice = () => [faces[rolled++] ?? 20];
    makeMove(trial, computerMove(match, house)!);
    if (rolled > faces.length) {
      const each = Array.from({ length: 20 }, (_, face) => meanAfter([...faces, face + 1]));
      return each.reduce((sum, chance) => sum + chance) / 20;
    }
    const won = trial.events.find(({ kind }) => kind === "gameWon");
    return won ? Number(won.team === "a") : chanceIn(trial.match);
  };

  const phases = new Set<string>();
  while (match.teams.a.games + match.teams.b.games === 0) {
    phases.add(match.phase);
    expect(meanAfter([])).toBeCloseTo(winChances(match, house)!.a, 10);
    makeMove(play, computerMove(match, house)!);
  }
  expect([...phases].sort()).toEqual(["answer", "block", "contest", "save", "shot"]);
});

test("court.match: equal teams are even, over some 80 possessions a game at rating 12", () => {
  const game = new ScriptedMatch();
  expect(winChances(game.match, game.house)!.a).toBeCloseTo(0.5, 12);
  const { possessions } = sampleGames(game, 2000);
  expect(possessions).toBeGreaterThan(70);
  expect(possessions).toBeLessThan(85);
});

test("court.match: a team that can neither shoot nor make the ring cannot win", () => {
  const players = [...squad("a", [12, 1, 1], { wisdom: 1 }), ...squad("b", [12, 12, 12])];
  const { match, house } = new ScriptedMatch({ players }).order({ kind: "giveBall", player: 1 });
  expect(winChances(match, house)).toEqual({ a: 0, b: 1 });
  expect(choices(match, house).map(({ action }) => action)).not.toContain("ring");
});
