import { expect, test } from "vitest";
import {
  BOWS,
  notices,
  ofType,
  patch,
  reasons,
  troop,
  warGame,
} from "../../../test/support/war-game.ts";
import { meleeAttacks } from "../combat/melee.ts";
import { isCharging } from "../unit/unit.ts";

const CHARGE = { type: "declareCharge", unit: "a", target: "b" };
const FIRST = { type: "chooseFirst", side: "a", first: "a" };
const apart = (inches, options, extra) =>
  warGame("charge", [troop("a", 50, 50, options), troop("b", 50, 50 - inches)], extra);
const pool = (game, id) => meleeAttacks(game.board, game.unit(id))[0].pools[0];

function declared(game) {
  game.order(CHARGE);
  game.skipTo(1, "initiative");
  return game;
}

test('charge.move: it reaches 1½ MV, from at least 2" away, at a target in sight', () => {
  const refusals = [1.9, 2, 18, 18.2].map((inches) => apart(inches).refused(CHARGE));
  expect(refusals).toEqual(["chargeTooClose", undefined, undefined, "chargeTooFar"]);
  const wood = { ground: [patch("denseForest", 0, 43, 100, 47)] };
  expect(apart(10, {}, wood).refused(CHARGE)).toBe("hiddenBy");
});

test("charge.move: chargers check and move as their step opens; after a failure they stand", () => {
  const [brave, timid] = [declared(apart(17)), declared(apart(17))];
  brave.order(FIRST, 5, 6);
  expect(brave.front("a")).toEqual([50, 33, 180]);
  expect(notices(timid.order(FIRST, 10, 10))).toContain("balks");
  expect([timid.unit("a").morale, ...timid.front("a")]).toEqual(["good", 50, 50, 180]);
});

test("charge.move: one wheel and a straight run bring it onto the flank that it faced", () => {
  const game = declared(warGame("charge", [troop("a", 60, 44), troop("b", 50, 40)]));
  const moves = ofType(game.order(FIRST), "move").map(({ how }) => how);
  expect(moves).toEqual(["wheel", "charge", "squareUp"]);
  const [x, , facing] = game.front("a");
  expect([x, facing]).toEqual([52, 90]);
  expect(reasons(meleeAttacks(game.board, game.unit("a"))[0].armor.modifiers)).toEqual({
    flank: 1,
  });
});

test("charge.move: a charge that cannot reach goes only its plain MV", () => {
  const game = declared(apart(17));
  game.order({ ...FIRST, first: "b" });
  game.order(game.shift("b", 0, -4));
  expect(notices(game.order({ type: "endStep", side: "b" }))).toContain("fallsShort");
  expect(game.front("a")).toEqual([50, 38, 180]);
});

test("charge.move: units that charge each other both have the bonus", () => {
  const game = apart(10);
  game.order(CHARGE);
  game.order({ type: "declareCharge", unit: "b", target: "a" });
  game.skipTo(1, "melee");
  expect([pool(game, "a").dice, pool(game, "b").dice]).toEqual([6, 6]);
});

test("charge.bonus: a charge is spent once the turn's melee is over", () => {
  const game = declared(apart(10));
  game.board.put(troop("a2", 20, 50, BOWS));
  game.board.put(troop("b2", 20, 44));
  game.skipTo(1, "melee");
  expect(isCharging(game.unit("a"))).toBe(true);
  game.skipTo(1, "missile");
  expect([game.board.battle.turn, game.unit("a").thisTurn.charge]).toEqual([1, "spent"]);
});

/** The enemy moves first, and takes a levy that stands at `x`, 4" ahead, so far forward. */
function intercepted(x, inches, ...faces) {
  const units = [troop("a", 50, 50), troop("b", 50, 36), troop("b2", 60, 46)];
  const game = declared(warGame("charge", units));
  game.order({ ...FIRST, first: "b" });
  game.board.update("b2", { x, y: game.unit("b2").y + inches });
  return { game, told: notices(game.order({ type: "endStep", side: "b" }, ...faces)) };
}

test("charge.bonus: a charger that is met on its front, even at a corner, keeps it", () => {
  const { game, told } = intercepted(50, 4);
  expect(told).toContain("chargeMet");
  expect([pool(game, "a").dice, pool(game, "b2").dice]).toEqual([6, 4]);
  expect(intercepted(54.05, 4).told).toContain("chargeMet");
  expect(pool(intercepted(50, 4, 10, 10).game, "a").dice).toBe(4);
});

test("charge.bonus: an enemy who stands in the way takes the charge; one on the flank stops it", () => {
  const { game } = intercepted(50, 3.7);
  expect(game.unit("a").thisTurn).toMatchObject({ charge: "struck", chargeTarget: "b2" });
  expect(pool(game, "a").dice).toBe(6);
  expect(intercepted(54, 6).told).toContain("chargeOff");
});

test("terrain.effects: nobody charges into or through swamp", () => {
  const bog = (top) =>
    apart(10, {}, { ground: [patch("swamp", 0, top, 100, top + 1)] }).refused(CHARGE);
  expect([bog(44), bog(52)]).toEqual(["chargeInSwamp", undefined]);
});

test("charge.bonus: ×1½ dice with the charge AD, in that turn only", () => {
  const game = declared(apart(10, { attack: "8", chargeAttack: "10" }));
  game.skipTo(1, "melee");
  expect(pool(game, "a")).toMatchObject({ dice: 6, die: [10] });
  expect(pool(game, "b").dice).toBe(4);
  game.skipTo(2, "melee");
  expect(pool(game, "a")).toMatchObject({ dice: 4, die: [8] });
});

function turnOpening(options, ...faces) {
  const foe = troop("b", 50, 40, { people: "Foreigner" });
  const game = warGame("missile", [troop("a", 50, 50, options), foe]);
  return { game, checks: ofType(game.close(...faces), "check") };
}

test("charge.discipline: a chaotic unit checks its plain ML, and on a failure must charge", () => {
  const { game, checks } = turnOpening({ traits: ["chaotic"], lost: 6 }, 6, 6);
  expect(checks).toMatchObject([{ purpose: "discipline", morale: { value: 11 }, passed: false }]);
  expect(ofType(game.skipTo(2, "melee"), "check")).toEqual([]);
  expect(game.unit("a").thisTurn.charge).toBe("struck");
});

test("charge.discipline: a hated foe tests any unit in good order, a chaotic one at −2", () => {
  const targets = (options) => turnOpening(options).checks.map(({ morale }) => morale.value);
  expect(targets({})).toEqual([]);
  expect(targets({ hates: "orc, foreigner" })).toEqual([11]);
  expect(targets({ hates: "foreigner", traits: ["chaotic"] })).toEqual([9]);
  expect(targets({ hates: "foreigner", morale: "shaken" })).toEqual([]);
});

test("charge.discipline: a chaotic unit whose opponent withdraws pursues on a failure", () => {
  const game = warGame("firstMove", [
    troop("a", 50, 50),
    troop("b", 50, 50, { traits: ["chaotic"] }),
  ]);
  game.order({ type: "withdraw", unit: "a" }, 10, 10);
  expect(game.front("b")).toEqual([50, 54, 0]);
});
