import { expect, test } from "vitest";
import {
  BOWS,
  building,
  hero,
  knights,
  SPELLS,
  troop,
  notices,
  ofType,
  plague,
  times,
  warGame,
} from "../../../test/support/war-game.ts";
import { waitingFor } from "../turn/to-do.ts";

const HIDDEN = { presence: "ambush" };
const EAGLES = { knighthood: "eagle", form: "animal", altitude: "low" };
const FAIL = [10, 10];

const shaper = () => hero("a-shaper", 10, 90, { spells: [SPELLS.ambush], spellsUsed: ["ambush"] });
const now = ({ board }) => [board.battle.turn, board.battle.step];

test("ambush.reveal: the charge step waits for a side that could have an ambush, laid or not", () => {
  for (const lurkers of [[troop("a2", 50, 50, HIDDEN)], []]) {
    const units = [troop("a", 20, 90), shaper(), troop("b", 50, 44), ...lurkers];
    const game = warGame("secondMove", units);
    game.order({ type: "hold", unit: "b" });
    expect([...now(game), waitingFor(game.board)]).toEqual([2, "charge", ["a"]]);
    if (!lurkers.length) continue;
    game.order({ type: "spring", unit: "a2", facing: 180 });
    expect(game.refused({ type: "declareCharge", unit: "a2", target: "b" })).toBeUndefined();
  }
});

test("ambush.reveal: a side's movement does not close on ambushers who have yet to move", () => {
  const game = warGame("firstMove", [troop("a2", 50, 50, HIDDEN), shaper(), troop("b", 50, 20)]);
  game.order({ type: "hold", unit: "a-shaper" });
  expect(now(game)).toEqual([1, "firstMove"]);
});

test("turn.victory: a side with only ambushers left can spring them before it is judged", () => {
  const game = warGame("melee", [troop("a2", 50, 50, HIDDEN), shaper(), troop("b", 50, 20)]);
  game.close();
  expect([...now(game), game.board.battle.result]).toEqual([1, "missile", null]);
  game.order({ type: "spring", unit: "a2", facing: 180 });
  expect(now(game)).toEqual([2, "charge"]);
});

test("turn.steps: a side can take back its word while the step is still open", () => {
  const game = warGame("charge", [troop("a", 50, 50), troop("b", 50, 44)]);
  const charge = { type: "declareCharge", unit: "a", target: "b" };
  expect(game.refused({ type: "resumeStep", side: "a" })).toBe("sideNotDone");
  game.order({ type: "endStep", side: "a" });
  expect(game.refused(charge)).toBe("sideDone");
  game.order({ type: "resumeStep", side: "a" });
  expect(game.refused(charge)).toBeUndefined();
});

test("ambush.conceal: a flier cannot probe for an ambush during deployment", () => {
  const game = warGame("deployment", [knights("a", 50, 50, EAGLES), troop("b", 50, 52, HIDDEN)]);
  game.order({ type: "climb", unit: "a", altitude: "landed" });
  expect(game.unit("b").presence).toBe("ambush");
  game.order({ type: "endStep", side: "a" });
  expect(game.refused({ type: "climb", unit: "a", altitude: "low" })).toBe("sideDone");
});

test("ambush.conceal: a reserve cannot probe for an ambush by wheeling", () => {
  const reserve = troop("a2", 50, 50, { presence: "reserve", arrives: 5 });
  const game = warGame("firstMove", [troop("a", 20, 90), reserve, troop("b", 50, 52, HIDDEN)]);
  const wheel = { type: "wheel", unit: "a2", degrees: 10 };
  game.order(wheel);
  expect([game.unit("a2").facing, game.unit("b").presence]).toEqual([190, "ambush"]);
});

test("ambush.conceal: friends in hiding do not betray themselves by blocking a fall-back", () => {
  const units = [troop("a", 50, 50), troop("a2", 50, 55, { ...HIDDEN, figures: 1 })];
  const game = warGame("firstMove", [...units, troop("b", 50, 30)]);
  game.order({ type: "forceCheck", unit: "a", modifier: 0 }, [6, 6]);
  expect([game.front("a"), game.unit("a").morale]).toEqual([[50, 54, 180], "good"]);
  game.order({ type: "spring", unit: "a2", facing: 180 });
  expect(game.unit("a2").presence).toBe("present");
});

test("morale.rally: a withdrawal leaves no whole move to rally with", () => {
  const units = [troop("a", 50, 50, { morale: "shaken" }), troop("a2", 20, 90)];
  const game = warGame("firstMove", [...units, troop("b", 50, 50)]);
  game.order({ type: "withdraw", unit: "a" });
  expect(game.refused({ type: "rally", unit: "a" })).toBe("needsWholeMove");
});

test("morale.rout: two friends that break together keep no trigger for after their rally", () => {
  const wavering = { morale: "shaken", triggers: [{ kind: "ordered", modifier: 0 }] };
  const units = [troop("a", 50, 50, wavering), troop("a2", 55, 50, wavering)];
  const game = warGame("missile", [...units, troop("a3", 10, 90), troop("b", 50, 10)]);
  game.close(FAIL, FAIL);
  expect(game.unit("a2")).toMatchObject({ morale: "routed", triggers: [] });
});

test("formation.column: free wheels gain no ground", () => {
  const column = troop("a", 50, 50, { formation: "column", frontage: 3 });
  const game = warGame("firstMove", [column, troop("b", 50, 10)]);
  for (const degrees of [90, -90, 90, -90]) game.order({ type: "wheel", unit: "a", degrees });
  expect([game.front("a"), game.unit("a").thisTurn.spent]).toEqual([[50, 50, 180], 0]);
});

test("building.hits: a unit cannot go in and out again in one move", () => {
  const units = [troop("a", 50, 50), troop("a2", 20, 90), building("hut", 50, 50, "hut")];
  const game = warGame("firstMove", [...units, troop("b", 50, 10)]);
  game.order({ type: "enter", unit: "a", target: "hut" });
  expect(game.refused({ type: "leave", unit: "a" })).toBe("halted");
});

test("building.hits: a garrison goes with a building that is set down elsewhere", () => {
  const game = warGame("deployment", [troop("a", 50, 60), building("hut", 50, 50, "hut")]);
  game.overrule({ type: "enter", unit: "a", target: "hut" });
  game.order(game.shift("hut", 1, 0));
  expect(game.unit("a")).toMatchObject({ x: 51, y: 48.5, inside: { building: "hut" } });
});

test("missile.rate: a unit that has shot has only half a move to change form with", () => {
  const game = warGame("firstMove", [knights("a", 50, 50, BOWS), troop("b", 50, 38)]);
  game.order(game.shift("a", 0, -6));
  game.order({ type: "shoot", unit: "a", target: "b" });
  expect(game.refused({ type: "changeForm", unit: "a" })).toBe("noMoveLeft");
});

test("missile.rate: a unit that has declared a charge does not fire at will", () => {
  const archers = troop("a", 50, 50, { ...BOWS, firesAtWill: true });
  const game = warGame("charge", [archers, troop("b", 50, 40)]);
  game.order({ type: "declareCharge", unit: "a", target: "b" });
  game.close();
  game.order({ type: "chooseFirst", side: "a", first: "b" });
  expect(notices(game.order(game.shift("b", 0, 1)))).not.toContain("firesAtWill");
});

test("charge.bonus: a charger that is thrown back has lost its bonus", () => {
  const game = warGame("charge", [troop("a", 50, 50), troop("a2", 20, 90), troop("b", 50, 44)]);
  game.order({ type: "declareCharge", unit: "a", target: "b" });
  game.skipTo(1, "firstMove");
  expect(game.unit("a").thisTurn.charge).toBe("struck");
  game.order({ type: "forceCheck", unit: "a", modifier: 0 }, times(2, 6));
  expect([game.front("a")[1], game.unit("a").thisTurn.charge]).toEqual([48, "spent"]);
});

test("pestilence.entry: fliers check before they land in it", () => {
  const land = { type: "climb", unit: "a", altitude: "landed" };
  const over = () =>
    warGame("firstMove", [knights("a", 50, 50, EAGLES), troop("b", 50, 10)], {
      areas: [plague(45, 45, 55, 55)],
    });
  const [timid, bold] = [over(), over()];
  expect(ofType(timid.order(land, FAIL), "check")).toMatchObject([{ purpose: "pestilence" }]);
  expect(timid.unit("a")).toMatchObject({ altitude: "low", wounds: 0 });
  bold.order(land);
  expect(bold.unit("a")).toMatchObject({ altitude: "landed", wounds: 1 });
});

test("melee.simultaneous: a cleric slain in one fight still leads the undead in the next", () => {
  const cleric = { maztican: false, calling: "cleric", command: 30, hits: 1 };
  const game = warGame("melee", [
    ...[troop("a", 50, 50, { traits: ["undead"] }), troop("b", 50, 50)],
    ...[hero("a-cleric", 60, 50, cleric), troop("b2", 60, 50)],
  ]);
  game.order({ type: "melee", unit: "b2" }, [1, 6, 6, 6]);
  expect(game.unit("a-cleric").lost).toBe(1);
  const [blow] = ofType(game.order({ type: "melee", unit: "a" }), "attack");
  expect(blow).toMatchObject({ unit: "a", pools: [{ dice: 4 }] });
});
