import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { SCENARIOS } from "../module/content/catalogue.ts";

const built = pathToFileURL(createRequire(import.meta.url).resolve("maztica-battlesystem"));
const { openBattle, quickBattle, quickBattlePeoples, replayBattle } = await import(built.href);

const TROLLS = parse(readFileSync("test/fixtures/scenarios/trolls.yml", "utf8"));

function play(battle, steps = Infinity) {
  for (let side; steps-- > 0 && ([side] = battle.waitingFor())[0];)
    battle.playStep(side, "veteran");
  return battle;
}

test.each([...SCENARIOS, TROLLS])("a seed gives one battle, which its log replays (%#)", (it) => {
  const battle = play(openBattle(it, { seed: 5 }), 12);
  const replayed = replayBattle(JSON.parse(JSON.stringify(battle.log())));
  expect(replayed.state()).toEqual(battle.state());
  expect(play(replayed).state()).toEqual(play(battle).state());
  expect(battle.state().battle.result).not.toBeNull();
  expect(replayed.log()).toEqual(battle.log());
});

test("a generated battle is played to its end", () => {
  const [a, b] = quickBattlePeoples().toReversed();
  const battle = play(openBattle(quickBattle({ a, b, points: 500, landscape: "ruins", seed: 3 })));
  expect(battle.state().battle.result).not.toBeNull();
});

test("the seed decides the dice", () => {
  const [first, again, other] = [1, 1, 2].map((seed) => play(openBattle(TROLLS, { seed })).log());
  expect(again).toEqual(first);
  expect(other.entries).not.toEqual(first.entries);
});

test("a refused order says why and changes nothing; the GM can overrule it", () => {
  const battle = openBattle(TROLLS);
  const deploy = { type: "deploy", unit: "macas", x: 24, y: 10, facing: 180 };
  expect(battle.give(deploy)).toEqual({
    done: false,
    reason: expect.stringContaining("Maca Regulars"),
  });
  expect(battle.give({ ...deploy, x: "far" }).reason).toContain('"x"');
  expect(battle.give(null).done).toBe(false);
  expect(battle.log().entries).toEqual([]);
  expect(battle.give(deploy, { overrule: true })).toEqual({
    done: true,
    events: expect.any(Array),
  });
  expect(replayBattle(battle.log()).state().units[0].y).toBe(10);
});

test("a bot can give any of a unit's legal orders", () => {
  const battle = play(openBattle(TROLLS), 3);
  const [side] = battle.waitingFor();
  const orders = battle.legalOrders(side === "a" ? "macas" : "trolls");
  expect(orders.map(({ type }) => type)).toEqual(expect.arrayContaining(["move", "wheel"]));
  for (const order of orders) expect(replayBattle(battle.log()).give(order).done).toBe(true);
  expect(battle.legalOrders("nobody")).toEqual([]);
});

test("what goes in and comes out is a copy", () => {
  const battle = openBattle("starter");
  const adjustment = { name: "Drums", stat: "morale", value: 1, turns: 2 };
  battle.give({ type: "addAdjustment", unit: "macaRegulars", adjustment });
  const before = JSON.stringify([battle.state(), battle.log()]);
  adjustment.value = 9;
  battle.state().units[0].profile.hits = 9;
  battle.log().opening.units.length = 0;
  expect(JSON.stringify([battle.state(), battle.log()])).toBe(before);
});

test("turn.reserves: a side's state has its own reserves, and not the enemy's", () => {
  const battle = openBattle("firstContact");
  const reserves = (side) => battle.state(side).units.filter(({ arrives }) => arrives).length;
  expect([undefined, "a", "b"].map(reserves)).toEqual([2, 2, 0]);
});

test("the odds of a shot are exact, and asking changes nothing", () => {
  const roster = { Name: "Dummies", Figures: 4, AD: 6, AR: 10, Hits: 1, ML: 11, MV: 12 };
  const units = [
    { id: "bows", side: "a", troop: "bowRegulars", figures: 8, frontage: 8, at: [10, 20] },
    { id: "dummies", side: "b", roster, at: [10, 16] },
  ];
  const battle = openBattle({ ...TROLLS, units });
  const shot = { type: "shoot", unit: "bows", target: "dummies" };
  expect(battle.odds(shot)).toEqual({ outcomes: [], reason: expect.any(String) });
  while (battle.odds(shot).reason && !battle.state().battle.result)
    battle.give({ type: "closeStep" });
  const before = battle.state();
  const [outcome] = battle.odds(shot).outcomes;
  expect(outcome).toMatchObject({ unit: "dummies", routs: expect.any(Number) });
  // attack.hits: a d6 gives no hit on 1-3, one on 4-5 and two on a 6; AR 10 saves on a 10.
  expect(outcome.casualties[0]).toBeCloseTo((3 / 6 + 0.2 / 6 + 0.01 / 6) ** 8, 10);
  expect(battle.state()).toEqual(before);
});

test.each([
  [() => openBattle("waterloo"), "starter, twoCities, firstContact"],
  [() => openBattle("starter", { seed: 0.5 }), "A seed is a whole number"],
  [() => openBattle("starter").state("c"), "not one of: a, b"],
  [() => openBattle("starter").playStep("a", "genius"), "not one of: novice, veteran, master"],
  [() => replayBattle({ format: 2 }), "newer release"],
  [() => replayBattle({ format: 1, entries: [] }), '"opening"'],
  [
    () => replayBattle({ ...openBattle(TROLLS).log(), entries: [{ order: {} }] }),
    "entries.0.order",
  ],
])("bad input throws its cause (%#)", (call, cause) => {
  expect(call).toThrow(cause);
});
