import { expect, test } from "vitest";
import { ScriptedMatch, setupOf, squad } from "../../../test/support/ball-game.ts";
import { DEFAULT_RULES } from "../house-rules/house-rules.ts";
import { ballRating } from "./athletics.ts";
import { fullTest, halfTest, passChance, passed } from "./check.ts";
import { choices } from "./choices.ts";
import { setupRefusal, type MatchSetup } from "./setup.ts";

const withBall = (game = new ScriptedMatch()): ScriptedMatch =>
  game.move("contest", 1).move("contest", 20);
const goal = (game: ScriptedMatch): ScriptedMatch =>
  withBall(game).move("shoot", 1).move("block", 20).move("block", 20);
const teams = (a: number[], b: number[]): Partial<MatchSetup> => ({
  players: [...squad("a", a), ...squad("b", b)],
});
const refusalOf = (setup: Partial<MatchSetup>): string | undefined =>
  setupRefusal(setupOf(setup), DEFAULT_RULES)?.reason;

test("ball.check: a roll equal to the rating passes, one above fails, and a 20 always fails", () => {
  const [twelve, master] = squad("a", [12, 25]);
  expect(passed({ ...fullTest(twelve), roll: 12 })).toBe(true);
  expect(passed({ ...fullTest(twelve), roll: 13 })).toBe(false);
  expect(passed({ ...fullTest(master), roll: 20 })).toBe(false);
  expect(passChance(fullTest(master))).toBe(0.95);
  expect(passChance(fullTest(twelve, -15))).toBe(0);
});

test("ball.check: half of 11 is 5, or 6 if the table rounds up", () => {
  const [player] = squad("a", [11]);
  expect(halfTest(player, "rating", DEFAULT_RULES).target).toBe(5);
  expect(halfTest(player, "rating", { ...DEFAULT_RULES, ballHalvesRoundUp: true }).target).toBe(6);
});

test("ball.check: the rating follows Dexterity until one is entered, even a 0", () => {
  expect(ballRating({ rating: null, dexterity: 14 })).toBe(14);
  expect(ballRating({ rating: 0, dexterity: 14 })).toBe(0);
});

test("ball.contest: the same two struggle on while both pass or both fail", () => {
  const game = new ScriptedMatch();
  game.order({ kind: "move", action: "contest", player: 2 }, 12).move("contest", 3);
  expect(game.kinds).toEqual(["reached", "struggle"]);
  expect(game.refusal({ kind: "move", action: "contest", player: 1 })).toBe("notYourTurn");
  game.move("contest", 13).move("contest", 20);
  expect(game.match).toMatchObject({ phase: "contest", up: 2, holder: null });
  game.move("contest", 13).move("contest", 12);
  expect(game.match).toMatchObject({ phase: "shot", holder: 4 });
});

test("ball.contest: a 15 takes the ball from a 10 three times in four", () => {
  const { match, house } = new ScriptedMatch(teams([12, 15, 3], [12, 10, 3]));
  expect(choices(match, house)[0]).toMatchObject({ player: 1, chance: 0.75 });
});

test("ball.contest: a contest that neither player could win is refused", () => {
  const game = new ScriptedMatch(teams([12, 12, 0], [12, 12, 0]));
  game.order({ kind: "move", action: "contest", player: 2 }, 1);
  expect(game.refusal({ kind: "move", action: "contest", player: 5 })).toBe("hopelessPair");
  expect(game.refusal({ kind: "move", action: "contest", player: 4 })).toBeUndefined();
});

test("ball.stakes: the match records what is at stake", () => {
  const stakes = { kind: "dispute", lifeAndDeath: true, note: "The salt beds" } as const;
  expect(goal(new ScriptedMatch({ stakes })).match.stakes).toEqual(stakes);
});

test("court.teams: one goal defender and two to five at midfield", () => {
  const size = (players: number) => refusalOf(teams([12, 12, 12], Array(players).fill(12)));
  const wrong = "courtTeamSize";
  expect([0, 2, 3, 6, 7].map(size)).toEqual([wrong, wrong, undefined, undefined, wrong]);
  const { players } = setupOf();
  expect(refusalOf({ players: [...players, players[0]] })).toBe(wrong);
});

test("court.shot: a 6 is on target at rating 12, and a 7 gives the ball away", () => {
  expect(withBall().move("shoot", 6).match).toMatchObject({ phase: "block", up: 4 });
  expect(withBall().move("shoot", 7).match).toMatchObject({ phase: "shot", holder: 4 });
});

test("court.shot: at rating 12 it is on target 30% of the time and scores 5.25%", () => {
  const { match, house } = withBall();
  const [shot, ring] = choices(match, house);
  expect(shot.chance).toBeCloseTo(0.3, 12);
  expect(shot.goalChance).toBeCloseTo(0.3 * 0.5 * 0.35, 12);
  expect(ring.chance).toBeCloseTo(0.3 ** 3, 12);
});

test("court.shot: the ball comes to each midfielder in turn", () => {
  const game = withBall();
  const shooters = [1, 2, 3, 4].map(() => game.move("shoot", 20).match.up);
  expect(shooters).toEqual([4, 2, 5, 1]);
});

test("court.shot: a match in which no shot could be on target is refused", () => {
  expect(refusalOf(teams([18, 1, 1], [18, 1, 0]))).toBe("nobodyScores");
  expect(refusalOf(teams([18, 1, 1], [18, 1, 2]))).toBeUndefined();
  const game = withBall();
  for (const player of game.match.players) player.rating = 1;
  expect(game.refusal({ kind: "computer", span: "match" })).toBe("nobodyScores");
});

test("court.block: midfield blocks on 10, the goal on 13, and either gives that team the shot", () => {
  const onTarget = () => withBall().move("shoot", 1);
  expect(onTarget().move("block", 10).match).toMatchObject({ phase: "shot", holder: 4 });
  const game = onTarget().move("block", 11);
  expect(game.match).toMatchObject({ phase: "save", up: 3 });
  expect(game.move("block", 13).match).toMatchObject({ phase: "shot", holder: 4 });
});

test("court.block: an unblocked shot is a goal, and a contest restarts play", () => {
  const { match, events } = withBall().move("shoot", 1).move("block", 11).move("block", 14);
  expect(events.at(-1)).toMatchObject({ kind: "goal", player: 1, goals: { a: 1, b: 0 } });
  expect(match.phase).toBe("contest");
});

test("court.ring: half Wisdom, Dexterity and Strength win the game at once", () => {
  const stats = { wisdom: 9, dexterity: 16, strength: 13 };
  const players = [...squad("a", [12, 12, 12], stats), ...squad("b", [12, 12, 12])];
  const game = withBall(new ScriptedMatch({ players })).move("ring", 4, 8, 6);
  expect(game.targets).toEqual([4, 8, 6]);
  expect(game.kinds).toEqual(["ring", "gameWon", "gameStart"]);
  expect(game.match.teams.a).toMatchObject({ games: 1, goals: 0, ringTries: 0 });
});

test("court.ring: failed Wisdom leaves the ordinary shot; Dexterity or Strength loses the ball", () => {
  expect(withBall().move("ring", 7).match).toMatchObject({ phase: "shot", holder: 1 });
  expect(withBall().move("ring", 6, 7).match).toMatchObject({ phase: "shot", holder: 4 });
  expect(withBall().move("ring", 6, 6, 7).match).toMatchObject({ phase: "shot", holder: 4 });
});

test("court.ring: a team has one try a game, unless the table gives more", () => {
  const again = (game: ScriptedMatch) =>
    game.move("ring", 1, 20).move("shoot", 20).refusal({ kind: "move", action: "ring", player: 2 });
  expect(again(withBall())).toBe("ringSpent");
  expect(again(withBall(new ScriptedMatch({}, { courtRingTries: 2 })))).toBeUndefined();
});

test("court.match: three goals win a game, and the third game is played even at two to none", () => {
  const game = new ScriptedMatch();
  for (let goals = 0; goals < 6; goals++) goal(game);
  expect(game.match).toMatchObject({ phase: "contest", teams: { a: { games: 2, goals: 0 } } });
  game.move("contest", 20).move("contest", 1).move("ring", 1, 1, 1);
  expect(game.match).toMatchObject({ phase: "over", winner: "a", teams: { b: { games: 1 } } });
  expect(game.refusal({ kind: "playOn" })).toBe("matchOver");
});

test("court.match: if the GM ends it, more games win, and equal games draw", () => {
  expect(goal(new ScriptedMatch()).order({ kind: "end" }).match.winner).toBeNull();
  expect(withBall().move("ring", 1, 1, 1).order({ kind: "end" }).match.winner).toBe("a");
});
