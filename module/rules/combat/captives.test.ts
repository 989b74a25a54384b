import { expect, test } from "vitest";
import { notices, times, troop, warGame } from "../../../test/support/war-game.ts";
import { survivorsOf } from "../army/aftermath.ts";
import { oddsOf } from "../odds/order-odds.ts";
import { expectedHits } from "../odds/attack-odds.ts";
import { captivesOf, takeCaptives } from "./captives.ts";

const CAPTURE = { type: "capture", unit: "a", on: true };
const MELEE = { type: "melee", unit: "a" };

function fight(a = {}, b = {}, captives = true) {
  return warGame("melee", [troop("a", 50, 50, a), troop("b", 50, 50, b)], { captives });
}

test("captives.taking: only Mazticans, and only where the rule is in play", () => {
  expect(fight({}, {}, false).refused(CAPTURE)).toBe("noCaptives");
  expect(fight({ maztican: false }).refused(CAPTURE)).toBe("cannotCapture");
});

test("captives.taking: AR 9 saves on an 8, and those who fall are taken", () => {
  const game = fight();
  game.order(CAPTURE);
  game.order(MELEE, times(4, 4), [8, 7, 7, 1], times(4, 1));
  expect(game.unit("b")).toMatchObject({ lost: 3, captured: 3 });
  expect(captivesOf(game.unit("a"))).toBe(3);
});

test("captives.taking: the odds have its cost, which is 7 saves failed in 10 for 8", () => {
  const hits = (a) => {
    const { board } = fight(a);
    const attack = oddsOf(board, MELEE).attacks.find(({ unit }) => unit === "a");
    return expectedHits(board.rules, attack);
  };
  expect(hits({ captures: true }) / hits({})).toBeCloseTo(7 / 8);
});

test("captives.taking: the fearless are struck down, at no cost", () => {
  const game = fight({ captures: true }, { traits: ["undead"] });
  game.order(MELEE, times(4, 4), times(4, 8), times(4, 1));
  expect(game.unit("b")).toMatchObject({ lost: 4, captured: 0 });
});

test("captives.taking: attackers share the fallen by their hits", () => {
  const units = [troop("a", 50, 50, { captures: true }), troop("a2", 70, 50), troop("b", 50, 50)];
  const { board } = warGame("melee", units, { captives: true });
  const shares = [
    { unit: "a", hits: 2 },
    { unit: "a2", hits: 4 },
  ];
  takeCaptives({ board, events: [] }, "b", 3, shares);
  expect([board.unit("a"), board.unit("a2")].map(captivesOf)).toEqual([1, 0]);
});

test("captives.freeing: a captor that is routed or destroyed loses them", () => {
  for (const fate of [{ morale: "routed" }, { lost: 12 }]) {
    const captor = troop("a", 50, 70, { captives: [{ unit: "b", figures: 3 }], ...fate });
    const units = [captor, troop("a2", 20, 70), troop("b", 50, 30, { lost: 5, captured: 3 })];
    const game = warGame("melee", units, { captives: true });
    expect(captivesOf(captor)).toBe(0);
    expect(notices(game.close())).toContain("freesCaptives");
    expect(game.unit("b")).toMatchObject({ lost: 5, captured: 0, freed: 3 });
    expect(survivorsOf([game.unit("b")]).figures).toBe(10);
  }
});
