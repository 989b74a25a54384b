import { expect, test } from "vitest";
import { BOWS, knights, ofType, reasons, troop, warGame } from "../../../test/support/war-game.ts";
import { previewManoeuvre } from "../battle/orders.ts";
import { meleeAttacks } from "../combat/melee.ts";
import { missileAttack } from "../combat/missile.ts";
import { allowanceOf } from "../movement/allowance.ts";
import { footprint } from "../unit/footprint.ts";
import { BLANK_TURN } from "../unit/record.ts";
import { FORMATIONS } from "../unit/status.ts";
import { formationRefusal } from "./formations.ts";

const LEVY = { training: "irregular", formation: "irregular" };
const SKIRMISH = { formation: "skirmish" };
const WALL = { maztican: false, traits: ["largeShields"], formation: "shieldWall" };
const allowed = (options) =>
  FORMATIONS.filter((formation) => !formationRefusal(troop("a", 0, 0, options), formation));
const open = (options, ...more) =>
  warGame("firstMove", [troop("a", 50, 50, options), troop("b", 10, 10), ...more]);

test("formation.regulars: regular, irregular, column or skirmish", () => {
  expect(allowed({})).toEqual(["regular", "irregular", "column", "skirmish"]);
});

test("formation.irregulars: irregular only, in column or not, and no march to the rear", () => {
  expect(allowed({ ...LEVY, ...BOWS })).toEqual(["irregular", "column"]);
  const game = open(LEVY);
  expect(game.refused({ type: "marchRear", unit: "a", inches: 1 })).toBe("noRearMarch");
  expect(game.refused(game.shift("a", 0, 1))).toBe("noRearMarch");
});

test("formation.irregulars: at least half as many ranks as the frontage", () => {
  const game = open({ ...LEVY, figures: 24, frontage: 6 });
  const widen = (frontage) => game.refused({ type: "reform", unit: "a", frontage });
  expect([widen(7), widen(8)]).toEqual([undefined, "tooWide"]);
  const units = [troop("a", 50, 50, { ...LEVY, frontage: 12 }), troop("b", 10, 10)];
  expect(warGame("deployment", units).refused({ type: "endStep", side: "a" })).toBe("tooWide");
});

test('formation.column: three wide at most; it wheels for free, and then stays 3" off', () => {
  const game = open({ formation: "column", frontage: 3 }, troop("b2", 60, 48.5, { facing: 90 }));
  expect(game.refused({ type: "reform", unit: "a", frontage: 4 })).toBe("tooWide");
  game.order({ type: "wheel", unit: "a", degrees: 90 });
  expect(game.unit("a").thisTurn.spent).toBe(0);
  expect(game.refused(game.shift("a", 8, 0))).toBe("keepAway");
});

test("formation.column: one that wheels on its way into contact pays for the wheel", () => {
  const game = open({ formation: "column", frontage: 3 }, troop("b2", 56, 48, { facing: 90 }));
  const plan = previewManoeuvre(game.board, game.shift("a", 8, -4));
  expect(plan).toMatchObject({ contact: "b2", refusal: undefined });
  expect(plan.legs[0].cost).toBeGreaterThan(0);
});

test("formation.skirmish: open order, free turns, and AR 1 better when shot at", () => {
  const game = open(SKIRMISH, troop("b2", 50, 45, BOWS));
  expect(footprint(game.unit("a"))).toMatchObject({ width: 5.5, depth: 4 });
  expect(missileAttack(game.board, game.unit("b2"), game.unit("a")).armor.value).toBe(8);
  game.order({ type: "wheel", unit: "a", degrees: 135 });
  expect(game.unit("a").thisTurn.spent).toBe(0);
});

test("formation.skirmish: no charge, and contact with a flank but not with a front", () => {
  const charge = warGame("charge", [troop("a", 50, 50, SKIRMISH), troop("b", 50, 45)]);
  expect(charge.refused({ type: "declareCharge", unit: "a", target: "b" })).toBe(
    "skirmisherCharge",
  );
  const [front, flank] = [0, 90].map((facing) => open(SKIRMISH, troop("b2", 50, 43, { facing })));
  expect(front.refused(front.shift("a", 0, -10))).toBe("skirmisherContact");
  expect(flank.refused(flank.shift("a", 0, -10))).toBeUndefined();
});

test("formation.elite-skirmish: knights meet any face, and charge", () => {
  const units = [knights("a", 50, 50, SKIRMISH), troop("b", 50, 45)];
  const moving = warGame("firstMove", units);
  expect(previewManoeuvre(moving.board, moving.shift("a", 0, -9))).toMatchObject({
    contact: "b",
    refusal: undefined,
  });
  const game = warGame("charge", units);
  game.order({ type: "declareCharge", unit: "a", target: "b" });
  game.skipTo(1, "melee");
  expect(reasons(meleeAttacks(game.board, game.unit("a"))[0].pools[0].times)).toEqual({
    charge: 1.5,
  });
});

test("formation.special: Mazticans form mixed line, and never shield wall or pike block", () => {
  const armed = { ...BOWS, weapon: "pike", traits: ["largeShields"] };
  expect(allowed(armed).slice(4)).toEqual(["mixedLine"]);
  expect(allowed({ ...armed, maztican: false }).slice(4)).toEqual([
    "shieldWall",
    "pikeBlock",
    "mixedLine",
  ]);
});

test("formation.special: a shield wall has half MV, and −3 or −1 AR to its front only", () => {
  const front = open(WALL, troop("b2", 50, 50, BOWS));
  expect(allowanceOf(front.board, front.unit("a"))).toBe(6);
  expect(missileAttack(front.board, front.unit("b2"), front.unit("a")).armor.value).toBe(6);
  expect(meleeAttacks(front.board, front.unit("b2"))[0].armor.value).toBe(8);
  const flank = open(WALL, troop("b2", 58, 51.5, { ...BOWS, facing: 90 }));
  expect(missileAttack(flank.board, flank.unit("b2"), flank.unit("a")).armor.value).toBe(9);
});

test("formation.special: a pike block has no flank, and cancels the bonus of a frontal charge", () => {
  const thisTurn = { ...BLANK_TURN, charge: "struck", chargeTarget: "a" };
  const foes = [
    troop("b2", 50, 50, { thisTurn }),
    troop("b3", 52, 51.5, { facing: 90, frontage: 3 }),
  ];
  const game = open({ maztican: false, weapon: "pike", formation: "pikeBlock" }, ...foes);
  expect(meleeAttacks(game.board, game.unit("b2"))[0].pools[0].dice).toBe(4);
  expect(meleeAttacks(game.board, game.unit("b3"))[0].armor.value).toBe(9);
});

test("formation.special: a mixed line's rear ranks shoot while out of contact, and die last", () => {
  const game = open(BOWS, troop("b2", 50, 45));
  game.order({ type: "reform", unit: "a", formation: "mixedLine" });
  const shooters = () => missileAttack(game.board, game.unit("a"), game.unit("b2")).figures.length;
  const lose = (hits) =>
    game.order({ type: "applyHits", unit: "a", hits, saves: false, magic: false });
  expect(shooters()).toBe(8);
  lose(4);
  expect(shooters()).toBe(8);
  expect(ofType(lose(1), "casualties")[0].standing).toBe(7);
  expect(shooters()).toBe(7);
  const held = open({ ...BOWS, formation: "mixedLine" }, troop("b2", 50, 50));
  expect(held.refused({ type: "shoot", unit: "a", target: "b" })).toBe("inContact");
});
