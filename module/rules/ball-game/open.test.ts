import { expect, test } from "vitest";
import { ScriptedMatch, setupOf, squad } from "../../../test/support/ball-game.ts";
import { DEFAULT_RULES, type HouseRules } from "../house-rules/house-rules.ts";
import { choices } from "./choices.ts";
import { timeOfDay } from "./daylight.ts";
import { screen } from "./field.ts";
import { setupRefusal, type MatchSetup } from "./setup.ts";

const FIELD = setupOf().field;

function opened(setup: Partial<MatchSetup> = {}, house: Partial<HouseRules> = {}): ScriptedMatch {
  return new ScriptedMatch({ rules: "open", start: "a", ...setup }, house);
}

/** Player 1 has the ball at a place, with no opponent near. */
function alone(at: number, setup: Partial<MatchSetup> = {}): ScriptedMatch {
  return opened(setup)
    .order({ kind: "setNearby", nearby: { a: 2, b: 0 } })
    .order({ kind: "giveBall", player: 1, at });
}

test("open.field: fifty a side may play, for 1 to 10 goals, and each team needs both posts", () => {
  const refusalOf = (setup: Partial<MatchSetup>) =>
    setupRefusal(setupOf({ rules: "open", ...setup }), DEFAULT_RULES)?.reason;
  const fifty = squad("a", Array(50).fill(10));
  expect(refusalOf({ players: [...fifty, ...squad("b", Array(50).fill(10))] })).toBeUndefined();
  expect(refusalOf({ players: [...fifty, ...squad("b", [10])] })).toBe("openTeamSize");
  expect(refusalOf({ players: [...squad("a", [9, 0]), ...squad("b", [9, 0])] })).toBe(
    "nobodyScores",
  );
  const goals = [0, 1, 10, 11].map((goalsToWin) => refusalOf({ field: { ...FIELD, goalsToWin } }));
  expect(goals).toEqual(["outOfRange", undefined, undefined, "outOfRange"]);
});

test("open.field: the ball cannot be moved from sunset, and play resumes there at sunrise", () => {
  const game = alone(0, { hour: 17 }).order({ kind: "skipTime", minutes: 59 }).move("carry");
  expect(game.kinds).toEqual(["carried", "sunset"]);
  expect(choices(game.match, game.house)).toEqual([]);
  expect(game.refusal({ kind: "move", action: "carry", player: 1 })).toBe("night");
  game.order({ kind: "playOn" });
  expect(timeOfDay(game.match.clock)).toEqual({ day: 2, hour: 6, minute: 0 });
  expect(game.match).toMatchObject({ ballAt: 360, holder: 1, phase: "carry" });
});

test("open.field: a goal that does not win restarts play in the middle", () => {
  const game = alone(1980, { field: { ...FIELD, goalsToWin: 2 } });
  game.move("shoot", 1).move("block", 20);
  expect(game.match).toMatchObject({ phase: "contest", ballAt: 1000, winner: null });
  game.order({ kind: "giveBall", player: 1, at: 1980 }).move("shoot", 1).move("block", 20);
  expect(game.match).toMatchObject({ phase: "over", winner: "a" });
});

test("open.round: a minute carries the ball 360 feet at movement 12", () => {
  expect(alone(100).move("carry").match).toMatchObject({ ballAt: 460, clock: 8 * 60 + 1 });
});

test("open.round: each blocker holds one opponent, and only one who is unheld may steal", () => {
  const game = opened({ players: [...squad("a", [9, 9, 9, 9]), ...squad("b", Array(6).fill(9))] });
  expect(screen(game.match, "a", game.house)).toEqual({ blockers: 2, held: 2, unheld: 3 });
  expect(game.move("steal").move("keep", 1).match.phase).toBe("carry");
  expect(game.move("carry").match.phase).toBe("steal");
  expect(game.order({ kind: "setNearby", nearby: { a: 3, b: 2 } }).match.phase).toBe("carry");
});

test("open.round: the table can allow a second steal", () => {
  const game = opened({}, { openHeldPerBlocker: 0, openStealsPerRound: 2 });
  expect(game.move("steal").move("keep", 1).match.phase).toBe("steal");
  expect(game.move("steal").move("keep", 1).match.phase).toBe("carry");
});

test("open.start: a contest in the middle, or one team from its own goal", () => {
  expect(opened({ start: "contest" }).match).toMatchObject({ phase: "contest", ballAt: 1000 });
  expect(opened({ start: "b" }).match).toMatchObject({ holder: 4, ballAt: 2000 });
});

test("open.carry: a ravine takes a check, and a failure loses the round", () => {
  const game = alone(0, { field: { ...FIELD, obstacles: [{ kind: "ravine", at: 200 }] } });
  expect(choices(game.match, game.house)).toMatchObject([{ action: "carry", chance: 0.6 }]);
  expect(game.move("carry", 13).match).toMatchObject({ ballAt: 199, holder: 1, clock: 481 });
  expect(game.move("carry", 12).match.ballAt).toBe(199 + 360);
  expect(game.move("carry").kinds).toEqual(["carried"]);
});

test("open.carry: with opponents present, a failed crossing starts a contest", () => {
  const game = opened({
    start: "b",
    field: { ...FIELD, obstacles: [{ kind: "gully", at: 1900 }] },
  });
  game.move("holdBack").move("carry", 13);
  expect(game.match).toMatchObject({ phase: "contest", up: 4, holder: null, ballAt: 1901 });
});

test("open.steal: the carrier checks to hold on, or else struggles with the rival until one wins", () => {
  expect(opened().move("steal").move("keep", 12).match).toMatchObject({ holder: 1 });
  const game = opened().move("steal").move("keep", 13);
  game.move("contest", 5).move("contest", 5).move("contest", 13).move("contest", 12);
  expect(game.match).toMatchObject({ phase: "carry", holder: 4, clock: 481 });
});

test("open.steal: between two 12s it succeeds one time in five", () => {
  const { match, house } = opened();
  expect(choices(match, house)[0].chance).toBeCloseTo(0.4 * 0.5, 12);
});

test("open.shot: full rating within 20 feet, and -1 for each further 5 or part of 5", () => {
  const target = (feet: number) => alone(2000 - feet).move("shoot", 20).targets[0];
  expect([0, 20, 21, 25, 26, 75].map(target)).toEqual([12, 12, 11, 11, 10, 1]);
  expect(alone(2000 - 76).refusal({ kind: "move", action: "shoot", player: 1 })).toBe("notNow");
});

test("open.shot: the goaltender blocks at full rating, and a miss or block gives up the ball", () => {
  const onTarget = () => alone(1900).move("carry").move("shoot", 12);
  expect(onTarget().move("block", 13).match.winner).toBe("a");
  for (const { match } of [onTarget().move("block", 12), alone(1980).move("shoot", 13)]) {
    expect(match.players[match.holder!].team).toBe("b");
    expect(match.ballAt).toBe(2000);
  }
});

test("a change with a bad value is refused and changes nothing", () => {
  const game = opened();
  const before = structuredClone(game.match);
  expect(game.refusal({ kind: "giveBall", player: 1, at: 2001 })).toBe("outOfRange");
  expect(game.refusal({ kind: "giveBall", player: 0 })).toBe("notFielder");
  expect(game.refusal({ kind: "skipTime", minutes: NaN })).toBe("outOfRange");
  expect(game.refusal({ kind: "setNearby", nearby: { a: 1, b: 3 } })).toBe("outOfRange");
  expect(game.refusal({ kind: "setObstacles", obstacles: [{ kind: "gully", at: 0 }] })).toBe(
    "outOfRange",
  );
  expect(game.match).toEqual(before);
});
