import { expect, test } from "vitest";
import {
  BOWS,
  hero,
  ofType,
  patch,
  SPELLS,
  times,
  troop,
  warGame,
} from "../../../test/support/war-game.ts";
import { compendium } from "../../../tools/content/bundled.ts";
import { resolveFree } from "../battle/free-roll.ts";
import { meleeAttacks } from "../combat/melee.ts";
import { missileAttack } from "../combat/missile.ts";
import { DEFAULT_RULES } from "../house-rules/house-rules.ts";
import { spellAttack } from "../magic/template.ts";
import { moraleRating } from "../morale/modifiers.ts";
import { expectedHits, unsavedSpread } from "../odds/attack-odds.ts";
import { meanOf } from "../odds/spread.ts";
import { BLANK_ABILITY, newEffect } from "./effect.ts";

function having(...names) {
  const found = (name) => ({ ...compendium().abilities.find((it) => it.name === name), id: name });
  return { abilities: names.map(found) };
}

function made(name, effect) {
  return { abilities: [{ ...BLANK_ABILITY, id: name, name, effects: [newEffect(effect)] }] };
}

function fight(a, b = {}, options = {}) {
  const game = warGame("melee", [troop("a", 50, 50, a), troop("b", 50, 50, b)], options);
  return { game, attack: meleeAttacks(game.board, game.unit("a"))[0] };
}

test("ability.effects: wounds close as the turn ends, and the fallen stay down", () => {
  const troll = { ...having("Regeneration"), hits: 4, wounds: 3, lost: 1 };
  const game = warGame("missile", [troop("a", 50, 80, troll), troop("b", 50, 20)]);
  const healed = (events) => events.filter(({ notice }) => notice === "regenerates");
  expect(healed(game.skipTo(2, "firstMove"))).toMatchObject([{ values: { hits: 2 } }]);
  expect(healed(game.skipTo(4, "firstMove"))).toMatchObject([{ values: { hits: 1 } }]);
  expect(game.unit("a")).toMatchObject({ wounds: 0, lost: 1 });
});

test("poison adds a hit to each die that hits, in the roll and the odds, but not on undead", () => {
  const { game, attack } = fight(having("Poison"));
  // A d6 scores 1 on 4 and 5, and 2 on 6. Four dice, and AR 9 fails 8 times in 10.
  const mean = 4 * ((2 + 2 + 3) / 6) * 0.8;
  expect(expectedHits(DEFAULT_RULES, attack)).toBeCloseTo(mean);
  expect(meanOf(unsavedSpread(DEFAULT_RULES, attack))).toBeCloseTo(mean);
  const events = game.order({ type: "melee", unit: "a" }, 3, 4, 6, 1);
  expect(ofType(events, "attack")[0].hits).toBe(5);
  expect(fight(having("Poison"), { traits: ["undead"] }).attack.pools[0].poison).toBeUndefined();
});

test("one that is hurt only by magic takes no dice but a spell's or a magic weapon's", () => {
  const wraith = having("Hurt only by magic");
  const { game, attack } = fight({ ...BOWS, ...made("Fury", { stat: "dice", value: 2 }) }, wraith);
  const [a, b] = game.board.units();
  expect(attack.pools[0].dice).toBe(0);
  const { board } = warGame("missile", [a, { ...b, y: b.y - 4 }]);
  expect(missileAttack(board, a, board.unit("b")).pools[0].dice).toBe(0);
  expect(spellAttack(game.board, a, SPELLS.fireball, b, 3).pools[0].dice).toBe(5);
  expect(fight(having("Magic weapon"), wraith).attack.pools[0]).toMatchObject({
    dice: 4,
    die: [8],
  });
});

test.each([
  ["day", 10, 8],
  ["night", 11, 9],
])("by %s, those who hate daylight have ML %i against AR %i", (light, morale, armor) => {
  const orcs = { ...having("Hates daylight"), maztican: false };
  const { game, attack } = fight(orcs, {}, { light });
  expect(moraleRating(game.board, game.unit("a"), []).value).toBe(morale);
  expect(attack.armor.value).toBe(armor);
  const target = { name: "", armor: 9, hits: 1 };
  const order = { type: "melee", figures: 1, charging: false, face: "front", target, light };
  const { events } = resolveFree(game.unit("a"), order, DEFAULT_RULES, (count) => times(count, 4));
  expect(events[0].armor.value).toBe(armor);
});

test("a morale check counts the ability of any enemy in contact, once", () => {
  const foe = (id, x, options) => troop(id, x, 50, { figures: 2, frontage: 1, ...options });
  const foes = [foe("b", 48.5), foe("b2", 50, having("Stench")), foe("b3", 51.5, having("Stench"))];
  const { board } = warGame("magic", [troop("a", 50, 50), ...foes]);
  expect(moraleRating(board, board.unit("a"), []).value).toBe(10);
});

test("one that is fearless by night cannot fail a check then", () => {
  const ghouls = made("Bold", { stat: "fearless", when: { light: "night" } });
  const ratings = ["day", "night"].map((light) => {
    const { board } = warGame("magic", [troop("a", 50, 80, ghouls)], { light });
    return moraleRating(board, board.unit("a"), []).value;
  });
  expect(ratings).toEqual([11, 20]);
});

test("fear.horror: a horror works once on each enemy that comes within its range", () => {
  const units = [troop("a", 50, 60), troop("a2", 20, 70), hero("b", 50, 50, having("Horror"))];
  const game = warGame("firstMove", units);
  const fears = (north) => ofType(game.order(game.shift("a", 0, -north)), "trigger").length;
  expect([fears(3), fears(1.5), fears(1)]).toEqual([0, 1, 0]);
  game.close(6, 6);
  // It fails by 1, and flees its 12" straight back from 54.5.
  expect(game.unit("a").y).toBeGreaterThan(66);
  expect(game.unit("a").fearsMet).toEqual(["horror:b"]);
});

test("troops breathe on a cone, in melee too, three times a battle", () => {
  const drakes = { ...having("Breath weapon"), figures: 2, frontage: 2, hits: 6 };
  const game = warGame("magic", [
    troop("a", 50, 50, drakes),
    troop("b", 50, 50),
    troop("b2", 9, 9),
  ]);
  const order = { type: "cast", unit: "a", spell: "Breath weapon", points: [{ x: 50, y: 45 }] };
  const attacks = ofType(game.order(order), "attack");
  expect(attacks).toMatchObject([{ target: "b", pools: [{ die: [8, 8] }] }]);
  const spent = { ...drakes, spellsUsed: times(3, order.spell) };
  expect(warGame("magic", [troop("a", 50, 50, spent)]).refused(order)).toBe("noUsesLeft");
});

test('boats pay 1" an inch on water, and 3" from where their front runs ashore', () => {
  const boats = { ...having("Boats"), figures: 4, frontage: 4, move: 12 };
  const launch = (...ground) =>
    warGame("firstMove", [troop("a", 50, 60, boats), troop("b", 10, 10)], { ground });
  const ahead = (game, inches) => {
    const { x, y } = game.unit("a");
    return { type: "move", unit: "a", to: { x, y: y - inches } };
  };
  const ashore = launch();
  expect([4, 4.5].map((it) => ashore.refused(ahead(ashore, it)))).toEqual([undefined, "tooFar"]);

  const afloat = launch(patch("deepWater", 40, 54, 60, 70));
  const [{ tolls }] = ofType(afloat.order(ahead(afloat, 7)), "move");
  expect(afloat.unit("a").thisTurn.spent).toBeCloseTo(6 + 3, 0);
  expect(tolls).toMatchObject([{ name: "Boats" }]);
});
