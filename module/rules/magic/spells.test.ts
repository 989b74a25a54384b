import { expect, test } from "vitest";
import {
  building,
  hero,
  notices,
  ofType,
  SPELLS,
  times,
  troop,
  warGame,
} from "../../../test/support/war-game.ts";
import { randomBattle } from "../../../test/support/random-battle.ts";
import { randomPlayer } from "../../../test/support/simple-players.ts";
import { findEntry, foldersOf } from "../../../tools/content/entries.ts";
import { spells as computerCasts } from "../../opponent/casting.ts";
import { GENERAL } from "../../opponent/general.ts";
import { playOut } from "../../opponent/play-out.ts";
import { seededDice } from "../dice.ts";
import { commands } from "../hero/command.ts";
import { moraleRating } from "../morale/modifiers.ts";
import { checkAtOnce } from "../morale/step-checks.ts";
import { oddsOf } from "../odds/order-odds.ts";
import { standsOn } from "../terrain/terrain.ts";
import { lastingSpellAt } from "./dispel.ts";

const spell = (id, change = {}) => ({ ...findEntry("spells", id).system, id, name: id, ...change });

/** A caster of 4 Hits, with a friend beside it and an enemy 3" ahead. */
function casting(id, { caster, friend, enemy, change, others = [] } = {}) {
  const game = warGame("magic", [
    hero("a", 50, 50, { spells: [spell(id, change)], ...caster }),
    troop("a2", 53.5, 50, friend),
    troop("b", 50, 47, enemy),
    ...others,
  ]);
  const at = (mark) => ({
    type: "cast",
    unit: "a",
    spell: id,
    ...(mark.x ? { points: [{ x: mark.x, y: mark.y }] } : { target: mark }),
  });
  const ml = (unit) => moraleRating(game.board, game.unit(unit), []).value;
  return { ...game, at, ml, cast: (mark, ...faces) => game.order(at(mark), ...faces) };
}

test('magic.strike: a fireball of 4 Hits reaches 8", rolls 3d8 twice and kills two at most', () => {
  const game = casting("fireball", {
    others: [troop("b2", 50, 41.9), building("hut", 44, 50, "hut")],
  });
  expect(game.refused(game.at("b2"))).toBe("spellOutOfRange");
  expect(game.refused(game.at("a2"))).toBe("needsEnemy");
  expect(game.refused(game.at("hut"))).toBeUndefined();
  const [attack] = ofType(game.cast("b", times(6, 8)), "attack");
  expect([attack.hits, game.unit("b").lost]).toEqual([12, 2]);
});

test("magic.strike: magic missile gives a hit for each Hit, five at most, and armor saves", () => {
  const game = casting("magicMissile");
  // AR 9 fails eight saves in ten.
  expect(oddsOf(game.board, game.at("b")).perUnit[0].casualties[4]).toBeCloseTo(0.8 ** 4);
  game.cast("b", [9, 1, 1, 1]);
  expect(game.unit("b").lost).toBe(3);
  const great = casting("magicMissile", { caster: { hits: 7 } });
  expect(ofType(great.cast("b"), "attack")[0].hits).toBe(5);
});

test("magic.gifts: morale gives +1 for d4 + 2 turns, and does not add up", () => {
  const game = casting("morale");
  game.cast("a2", 2);
  expect(game.unit("a2").grants[0].until).toBe(4);
  game.skipTo(2, "magic");
  game.cast("a2", 1);
  expect([game.ml("a2"), game.unit("a2").grants[0].until]).toEqual([12, 4]);
  game.skipTo(5, "charge");
  expect(game.ml("a2")).toBe(11);
});

test("magic.gifts: courage passes one check, on the worst roll", () => {
  const game = casting("courage");
  game.cast("a2");
  game.board.update("a2", { triggers: [{ kind: "ordered", modifier: -5 }] });
  const play = { board: game.board, dice: () => [10, 10], events: [] };
  checkAtOnce(play, ["a2"]);
  expect([play.events[0].passed, game.ml("a2")]).toEqual([true, 11]);
});

test("magic.gifts: sanctify touches only friends", () => {
  const game = casting("sanctify", { change: { delay: 0, size: 9 } });
  game.cast({ x: 50, y: 49 });
  expect([game.ml("a2"), game.ml("b")]).toEqual([13, 11]);
});

test("magic.gifts: fear contagion at ML 11 routs on 6 or more, and then costs 3 to rally", () => {
  const game = casting("fearContagion");
  expect(oddsOf(game.board, game.at("b")).perUnit[0].routs).toBeCloseTo(0.9);
  game.cast("b", [3, 3]);
  expect([game.unit("b").morale, game.ml("b")]).toEqual(["routed", 11 - 2 - 3]);
  const steady = casting("fearContagion");
  steady.cast("b", [2, 3]);
  expect(steady.unit("b")).toMatchObject({ morale: "good", grants: [] });
});

test("magic.gifts: a stinking cloud calls for a check, but not from figures of 3 Hits", () => {
  expect(ofType(casting("stinkingCloud").cast("b"), "check")).toHaveLength(1);
  const ogres = casting("stinkingCloud", { enemy: { hits: 3 } });
  expect(ogres.refused(ogres.at("b"))).toBe("tooMighty");
});

test('magic.gifts: leadership makes a diameter of 9" one of 14"', () => {
  const game = casting("leadership", { caster: { command: 9 }, others: [troop("a3", 41, 50)] });
  const reaches = () => commands(game.unit("a"), game.unit("a3"));
  expect(reaches()).toBe(false);
  game.cast("a");
  expect(reaches()).toBe(true);
});

test("magic.gifts: fly lifts one figure for six turns, and then sets it down", () => {
  const game = casting("fly");
  expect(game.refused(game.at("a2"))).toBe("needsOneFigure");
  game.cast("a");
  game.skipTo(2, "firstMove");
  game.board.updateBattle({ first: "a" });
  game.order({ type: "climb", unit: "a", altitude: "low" });
  game.skipTo(6, "firstMove");
  expect(game.unit("a").altitude).toBe("low");
  game.skipTo(7, "charge");
  expect(game.unit("a").altitude).toBe("landed");
});

test("magic.mending: a cure heals wounds, and a rally gives a check at once", () => {
  const game = casting("cureWounds", { caster: { wounds: 3 } });
  expect(game.refused(game.at("a2"))).toBe("unwounded");
  game.cast("a");
  expect(game.unit("a").wounds).toBe(1);
  const routers = casting("rally", { friend: { morale: "routed" } });
  routers.cast("a2", [5, 6]);
  expect(routers.unit("a2").morale).toBe("shaken");
});

test("magic.dispel: 4 Hits against 6 need an 8, on a unit or on the ground", () => {
  const foe = hero("b2", 44, 44, { hits: 6, spells: [spell("demoralize"), SPELLS.pestilence] });
  const game = casting("dispelMagic", { others: [foe], change: { uses: 0 } });
  const friend = game.unit("a2");
  expect(game.refused(game.at(friend))).toBe("nothingToDispel");
  game.order({ type: "cast", unit: "b2", spell: "demoralize", target: "a2" });
  expect(lastingSpellAt(game.board, game.unit("a"), friend).chance).toBe(0.3);
  expect(lastingSpellAt(game.board, foe, friend)).toBeUndefined();
  expect(notices(game.cast(friend, 7))).toContain("notDispelled");
  game.overrule(game.at(friend), 8);
  expect(game.ml("a2")).toBe(11);
  game.overrule({ type: "cast", unit: "b2", spell: "pestilence", points: [{ x: 42, y: 52 }] });
  game.overrule(game.at({ x: 42, y: 52 }), 8);
  expect(game.board.areas).toEqual([]);
});

test("magic.terrain: tanglefoot is rough ground for four turns; water needs empty ground", () => {
  const game = casting("tanglefoot");
  const isRough = () => standsOn(game.board, game.unit("b"), "rough");
  game.cast(game.unit("b"));
  expect(isRough()).toBe(true);
  game.skipTo(5, "charge");
  expect(isRough()).toBe(false);
  const flood = casting("tanglefoot", { change: { terrain: "deepWater" } });
  expect(flood.refused(flood.at(flood.unit("b")))).toBe("groundTaken");
});

test.each([
  ["magicMissile", {}, "b"],
  ["fearContagion", {}, "b"],
  ["rally", { friend: { morale: "shaken" } }, "a2"],
  ["cureWounds", { caster: { wounds: 2 } }, "a"],
  ["courage", { others: [troop("b2", 53.5, 50)] }, "a2"],
  ["courage", {}, undefined],
  ["fly", {}, undefined],
])("the computer casts %s where it pays (%#)", (id, options, target) => {
  const game = casting(id, options);
  expect(computerCasts(game.board, game.unit("a"))[0]?.target).toBe(target);
});

test("the computer and a random player finish battles with every spell and a war machine", () => {
  const spells = foldersOf("spells").flatMap(({ entries }) => entries.map(({ key }) => spell(key)));
  const machine = findEntry("troops", "catapult").system.line;
  const cast = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const state = randomBattle(seededDice(seed), { turnLimit: 6 });
    const units = state.units.map((unit, at) => {
      const own = spells.filter((_, index) => (index + seed + at) % 3 === 0);
      const { profile } = unit;
      const more =
        profile.kind === "hero" ? { spells: own } : unit.id[1] === "0" && { line: machine };
      return { ...unit, profile: { ...profile, ...more } };
    });
    const players = { a: GENERAL, b: randomPlayer(seededDice(seed)) };
    const watch = (_board, order) => order.type === "cast" && cast.add(order.spell);
    expect(
      playOut({ ...state, units }, players, seededDice(seed), watch).battle.result,
    ).toBeTruthy();
  }
  expect(cast.size).toBeGreaterThan(8);
});
