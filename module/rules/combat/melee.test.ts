import { expect, test } from "vitest";
import {
  BOWS,
  hero,
  ofType,
  patch,
  reasons,
  times,
  troop,
  warGame,
} from "../../../test/support/war-game.ts";
import { modifier } from "../battle/events.ts";
import { DEFAULT_RULES } from "../house-rules/house-rules.ts";
import { BLANK_TURN } from "../unit/record.ts";
import { saves } from "./armor.ts";
import { meleeAttacks } from "./melee.ts";
import { dicePool, hitsFrom } from "./pools.ts";

function attacks(units, options) {
  const game = warGame("melee", units, options);
  return meleeAttacks(game.board, game.unit("a"));
}

const fighters = (...units) => attacks(units).map(({ figures }) => figures.length);
const scale = (value) => modifier("attack.dice", "charge", value);

test("attack.dice: five figures roll 8 dice at ×1½ and 3 at ×½, rounded once", () => {
  const game = warGame("melee", [troop("a", 50, 50)]);
  const diceOf = (figures, times) =>
    dicePool(game.board, game.unit("a"), figures, "6", { times }).dice;
  expect(diceOf(5, [scale(1.5)])).toBe(8);
  expect(diceOf(5, [scale(0.5)])).toBe(3);
  // 5 × ½ × 1½ = 3¾. Rounding twice would give 5.
  expect(diceOf(5, [scale(0.5), scale(1.5)])).toBe(4);
  expect(diceOf(9, [scale(1 / 3)])).toBe(3);
});

test("attack.dice: the GM's named modifiers change the dice, and are listed", () => {
  const adjustments = [
    { name: "Drums", stat: "dice", value: 2, turns: null },
    { name: "Weary", stat: "diceTimes", value: 0.5, turns: null },
  ];
  const [pool] = attacks([troop("a", 50, 50, { adjustments }), troop("b", 50, 50)])[0].pools;
  expect(pool).toMatchObject({ dice: 4, times: [{ name: "Weary" }], extra: [{ name: "Drums" }] });
});

test("attack.hits: each face gives the hits of the table", () => {
  const hits = times(12, 0).map((_, face) => hitsFrom(DEFAULT_RULES, face + 1));
  expect(hits).toEqual([0, 0, 0, 1, 1, 2, 2, 2, 2, 3, 3, 4]);
});

test("attack.hits: 3d10 showing 7, 1 and 6 gives 4 hits", () => {
  const game = warGame("melee", [hero("a", 50, 50, { attack: "3d10" }), troop("b", 50, 50)]);
  const [attack] = ofType(game.order({ type: "melee", unit: "a" }, 7, 1, 6), "attack");
  expect(attack.hits).toBe(4);
});

test("attack.armor: a roll at or above AR saves, and a 1 never does", () => {
  expect([6, 7, 8].map((roll) => saves(DEFAULT_RULES, 7, roll))).toEqual([false, true, true]);
  expect([1, 2].map((roll) => saves(DEFAULT_RULES, 0, roll))).toEqual([false, true]);
  expect(saves({ ...DEFAULT_RULES, saveOnEqual: false }, 7, 7)).toBe(false);
});

test("attack.armor: each save cancels one hit", () => {
  const game = warGame("melee", [troop("a", 50, 50), troop("b", 50, 50)]);
  const [attack] = ofType(
    game.order({ type: "melee", unit: "a" }, [6, 4, 1, 1], [9, 8, 10]),
    "attack",
  );
  expect(attack).toMatchObject({ hits: 3, unsaved: 1 });
  expect(game.unit("b").lost).toBe(1);
});

test("attack.casualties: a figure goes for each full Hits, and wounds add up", () => {
  const game = warGame("firstMove", [troop("a", 50, 50, { hits: 3 }), troop("b", 50, 10)]);
  const hit = (hits) =>
    game.order({ type: "applyHits", unit: "a", hits, saves: false, magic: false });
  hit(7);
  expect(game.unit("a")).toMatchObject({ lost: 2, wounds: 1 });
  hit(2);
  expect(game.unit("a")).toMatchObject({ lost: 3, wounds: 0 });
});

test("melee.eligible: touching figures fight; regulars add the ends, and spears a rank", () => {
  const wide = { figures: 24, frontage: 8 };
  const foe = troop("b", 50, 50);
  expect(fighters(troop("a", 50, 50, { ...wide, formation: "irregular" }), foe)).toEqual([4]);
  expect(fighters(troop("a", 50, 50, wide), foe)).toEqual([6]);
  expect(fighters(troop("a", 50, 50, { ...wide, weapon: "spear" }), foe)).toEqual([10]);
  expect(fighters(troop("a", 50, 50, { ...wide, weapon: "pike" }), foe)).toEqual([14]);
});

test("melee.eligible: a figure that touches two enemies attacks once", () => {
  // Four along the front and three down the flank share the corner figure.
  const flanker = troop("b2", 52, 51.5, { facing: 90, frontage: 3 });
  expect(fighters(troop("a", 50, 50), troop("b", 50, 50), flanker)).toEqual([4, 2]);
});

test("melee.eligible: the routed, and those who shot while moving, do not attack", () => {
  const foe = troop("b", 50, 50);
  expect(fighters(troop("a", 50, 50, { morale: "routed" }), foe)).toEqual([]);
  const thisTurn = { ...BLANK_TURN, shotInMovement: true };
  expect(fighters(troop("a", 50, 50, { ...BOWS, thisTurn }), foe)).toEqual([]);
});

test("melee.eligible: the fight tells why those who shot do not strike back", () => {
  const thisTurn = { ...BLANK_TURN, shotInMovement: true };
  const game = warGame("melee", [
    troop("a", 50, 50, { ...BOWS, thisTurn }),
    troop("b", 50, 50, { figures: 4 }),
  ]);
  const [notice, attack] = game.order({ type: "resolveMelees" }, times(4, 1));
  expect(notice).toMatchObject({ notice: "shotInstead", unit: "a" });
  expect(attack).toMatchObject({ type: "attack", unit: "b" });
});

test("melee.simultaneous: a unit that is wiped out still strikes with all its figures", () => {
  const game = warGame("melee", [troop("a", 50, 50), troop("b", 50, 50, { figures: 4 })]);
  game.order({ type: "resolveMelees" }, times(8, 4), times(8, 1), times(4, 4), times(4, 1));
  expect([game.unit("a").lost, game.unit("b").lost]).toEqual([4, 4]);
});

test("melee.simultaneous: one unit's melee resolves its whole fight, once", () => {
  const far = [troop("a3", 80, 50), troop("b3", 80, 50)];
  const flanker = troop("a2", 52, 48.5, { facing: 90, frontage: 3 });
  const game = warGame("melee", [troop("a", 50, 50), troop("b", 50, 50), flanker, ...far]);
  const struck = ofType(game.order({ type: "melee", unit: "a" }), "attack");
  expect(struck.map(({ unit, target }) => unit + ">" + target)).toEqual([
    "a>b",
    "b>a",
    "b>a2",
    "a2>b",
  ]);
  expect(game.refused({ type: "melee", unit: "a2" })).toBe("fightOver");
});

test("melee.facing: AR is +1 on the flank, +2 on the rear, and −1 on higher ground", () => {
  const armor = (attacker, ground) => attacks([attacker, troop("b", 50, 50)], { ground })[0].armor;
  expect(armor(troop("a", 50, 50)).value).toBe(9);
  expect(reasons(armor(troop("a", 52, 48.5, { facing: 90 })).modifiers)).toEqual({ flank: 1 });
  expect(reasons(armor(troop("a", 50, 47, { facing: 0 })).modifiers)).toEqual({ rear: 2 });
  expect(armor(troop("a", 50, 50), [patch("hill", 40, 40, 60, 50)]).value).toBe(8);
  expect(armor(troop("a", 50, 50), [patch("hill", 40, 40, 60, 60)]).value).toBe(9);
});

test("melee.facing: one who strikes from behind keeps contact as the rear rank falls", () => {
  const game = warGame("melee", [troop("a", 50, 47, { facing: 0 }), troop("b", 50, 50)]);
  const [check] = ofType(game.order({ type: "resolveMelees" }, times(4, 4)), "check");
  expect(game.front("a")).toEqual([50, 48, 0]);
  expect(reasons(check.morale.modifiers).enemyOnRear).toBe(-2);
});
