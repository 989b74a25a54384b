import { expect, test } from "vitest";
import { ScriptedMatch, squad } from "../../../test/support/ball-game.ts";
import { seededDice } from "../dice.ts";
import { choices } from "./choices.ts";
import { makeMove } from "./moves.ts";
import { computerMove, playSpan } from "./pace.ts";
import type { Play } from "./play.ts";
import { winChances } from "./win-chances.ts";

const UNEVEN = [
  ...squad("a", [11, 12, 9, 14], { wisdom: 16, strength: 15, dexterity: 17 }),
  ...squad("b", [13, 10, 12]),
];

/** Plays the game under way to its end many times, by the same rules as a real match. */
function sample({ match, table }: ScriptedMatch, games: number) {
  const dice = seededDice(2);
  const totals = { wins: 0, possessions: 0 };
  for (let game = 0; game < games; game++) {
    const teams = { a: { ...match.teams.a }, b: { ...match.teams.b } };
    const play: Play = { match: { ...match, teams }, table, dice, events: [] };
    playSpan(play, "game");
    totals.wins += teams.a.games;
    totals.possessions += teams.a.possessions + teams.b.possessions;
  }
  return { wins: totals.wins / games, possessions: totals.possessions / games };
}

function expectAgreement(game: ScriptedMatch, games: number): void {
  const { a } = winChances(game.match, game.table)!;
  const standardError = Math.sqrt((a * (1 - a)) / games);
  expect(Math.abs(sample(game, games).wins - a)).toBeLessThan(3 * standardError);
}

test("court.match: the exact chance to win agrees with 100,000 seeded games", () => {
  expectAgreement(new ScriptedMatch({ players: UNEVEN }), 100_000);
}, 300_000);

test("court.match: it also agrees in mid-game, and with several tries for the ring", () => {
  const game = new ScriptedMatch({ players: UNEVEN }, { courtRingTries: 3 });
  game.order({ kind: "setGoals", goals: { a: 1, b: 2 } }).order({ kind: "giveBall", player: 2 });
  expectAgreement(game.move("shoot", 1), 10_000);
});

test("court.match: at every moment the chance is the mean of the chances after the next roll", () => {
  const { match, table } = new ScriptedMatch({ players: UNEVEN }, { courtRingTries: 2 });
  const play: Play = { match, table, dice: seededDice(3), events: [] };

  /** Tries every face of every die that the computer's move rolls. */
  const meanAfter = (faces: number[]): number => {
    const trial: Play = { ...play, match: structuredClone(match), events: [] };
    let rolled = 0;
    trial.dice = () => [faces[rolled++] ?? 20];
    makeMove(trial, computerMove(match, table)!);
    if (rolled > faces.length) {
      const each = Array.from({ length: 20 }, (_, face) => meanAfter([...faces, face + 1]));
      return each.reduce((sum, chance) => sum + chance) / 20;
    }
    const won = trial.events.find(({ kind }) => kind === "gameWon");
    return won ? Number(won.team === "a") : winChances(trial.match, table)!.a;
  };

  const phases = new Set<string>();
  while (match.teams.a.games + match.teams.b.games === 0) {
    phases.add(match.phase);
    expect(meanAfter([])).toBeCloseTo(winChances(match, table)!.a, 10);
    makeMove(play, computerMove(match, table)!);
  }
  expect([...phases].sort()).toEqual(["answer", "block", "contest", "save", "shot"]);
});

test("court.match: equal teams are even, over some 80 possessions a game at rating 12", () => {
  const game = new ScriptedMatch();
  expect(winChances(game.match, game.table)!.a).toBeCloseTo(0.5, 12);
  const { possessions } = sample(game, 2000);
  expect(possessions).toBeGreaterThan(70);
  expect(possessions).toBeLessThan(85);
});

test("court.match: a team that can neither shoot nor make the ring cannot win", () => {
  const players = [...squad("a", [12, 1, 1], { wisdom: 1 }), ...squad("b", [12, 12, 12])];
  const { match, table } = new ScriptedMatch({ players }).order({ kind: "giveBall", player: 1 });
  expect(winChances(match, table)).toEqual({ a: 0, b: 1 });
  expect(choices(match, table).map(({ action }) => action)).not.toContain("ring");
});
