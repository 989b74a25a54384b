import fc from "fast-check";
import { expect, test } from "vitest";
import { accepted, ScriptedMatch, setupOf, squad } from "../../../test/support/ball-game.ts";
import { seededDice } from "../dice.ts";
import { DEFAULT_RULES } from "../house-rules/house-rules.ts";
import { choices } from "./choices.ts";
import { applyMatchOrder, startMatch } from "./match-orders.ts";
import { mayOrder, type Sender } from "./rights.ts";

const PLAY_ON = { kind: "playOn" } as const;

const owner = (actorId: string): Sender => ({
  id: "user",
  isGM: false,
  owns: (id) => id === actorId,
});

test("play on stops for each team's chance at the ring, and then only at a goal", () => {
  const game = new ScriptedMatch().order(PLAY_ON, 1, 20);
  expect(game.match).toMatchObject({ phase: "shot", up: 1 });
  expect(game.order(PLAY_ON, 20).match).toMatchObject({ phase: "shot", up: 4 });
  game.order(PLAY_ON, 20, 20, 1, 1, 1, 20, 20);
  expect(game.kinds.join(" ")).toBe("wide wide onTarget blocked onTarget passedBy beaten goal");
  expect(game.match).toMatchObject({ phase: "contest", teams: { a: { ringTries: 0 } } });
});

test("a court match takes about 25 presses of play on, for both teams together", () => {
  let presses = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const dice = seededDice(seed);
    let { match } = accepted(startMatch("match", setupOf(), dice, DEFAULT_RULES));
    for (; match.phase !== "over"; presses++) {
      ({ match } = accepted(applyMatchOrder(match, PLAY_ON, dice, DEFAULT_RULES)));
    }
  }
  expect(presses / 20).toBeLessThan(27);
});

test("a computer team answers at once, and hands back at the other team's turn", () => {
  const game = new ScriptedMatch().order({
    kind: "control",
    team: "b",
    coach: null,
    computer: true,
  });
  game.move("contest", 20, 1, 20, 1);
  expect(game.kinds).toEqual(["fumbled", "reached", "control", "ringUnseen", "onTarget"]);
  expect(game.match).toMatchObject({ phase: "block", up: 1 });
});

test("players roll only for their own, and cannot play on past another's choice", () => {
  const game = new ScriptedMatch();
  const may = (sender: Sender, order: Parameters<typeof mayOrder>[2]) =>
    mayOrder(sender, game.match, order, game.house);
  const contest = { kind: "move", action: "contest", player: 1 } as const;
  expect([may(owner("a1"), contest), may(owner("a2"), contest)]).toEqual([true, false]);
  expect([may(owner("b0"), PLAY_ON), may(owner("onlooker"), PLAY_ON)]).toEqual([true, false]);
  expect(may(owner("a1"), { kind: "end" })).toBe(false);
  game.order(PLAY_ON, 1, 20);
  expect([may(owner("a2"), PLAY_ON), may(owner("b0"), PLAY_ON)]).toEqual([true, false]);
  game.order({ kind: "control", team: "a", coach: "user", computer: false });
  expect(may(owner("onlooker"), PLAY_ON)).toBe(true);
});

test("a carrier who can never cross a ravine stops the computer instead of hanging it", () => {
  const { match } = new ScriptedMatch({
    rules: "open",
    start: "a",
    players: [...squad("a", [9, 0]), ...squad("b", [9, 9])],
    field: { feet: 2000, goalsToWin: 1, obstacles: [{ kind: "ravine", at: 100 }] },
  }).order({ kind: "setNearby", nearby: { a: 1, b: 0 } });
  const order = { kind: "computer", span: "match" } as const;
  const { events } = accepted(applyMatchOrder(match, order, seededDice(1), DEFAULT_RULES));
  expect(events.at(-1)?.kind).toBe("stalled");
});

test("any offered move is accepted, keeps the ball on the field, and leaves a match that ends", () => {
  const ratings = fc.array(fc.integer({ min: 6, max: 22 }), { minLength: 3, maxLength: 6 });
  const rules = fc.constantFrom("court", "open");
  const property = fc.property(ratings, ratings, rules, fc.nat(), (a, b, rules, seed) => {
    const dice = seededDice(seed);
    const field = { feet: 900, goalsToWin: 2, obstacles: [{ kind: "gully", at: 300 } as const] };
    const setup = setupOf({ rules, field, players: [...squad("a", a), ...squad("b", b)] });
    let { match } = accepted(startMatch("match", setup, dice, DEFAULT_RULES));
    for (let moves = 0; moves < 60 && match.phase !== "over"; moves++) {
      const offered = choices(match, DEFAULT_RULES);
      for (const { chance } of offered) expect(chance >= 0 && chance <= 1).toBe(true);
      const { action, player } = offered[dice(1, offered.length)[0] - 1];
      const order = { kind: "move", action, player } as const;
      ({ match } = accepted(applyMatchOrder(match, order, dice, DEFAULT_RULES)));
      expect(match.ballAt >= 0 && match.ballAt <= field.feet).toBe(true);
    }
    if (match.phase === "over") return;
    const order = { kind: "computer", span: "match" } as const;
    expect(accepted(applyMatchOrder(match, order, dice, DEFAULT_RULES)).match.winner).toBeTruthy();
  });
  fc.assert(property, { seed: 5, numRuns: 60 });
});
