import { expect, test } from "vitest";
import { building, notices, patch, troop, warGame } from "../../../test/support/war-game.ts";
import { GENERAL } from "../../opponent/general.ts";
import { ordersFor } from "../../opponent/player.ts";
import { commandsFor } from "../battle/commands.ts";
import { gapOf } from "../combat/engagement.ts";
import { seededDice } from "../dice.ts";
import { distance } from "../geometry/point.ts";
import { isInZone } from "./deployment-zone.ts";

const at = (x, y, facing = 180) => ({ type: "deploy", unit: "a", x, y, facing });
const deployment = (units, options) =>
  warGame("deployment", [...units, troop("b", 50, 10)], options);

test("turn.deployment: all of a unit must lie in the third of the table at its home edge", () => {
  const game = deployment([troop("a", 50, 90)]);
  // The zone begins at 66⅔", and the unit is 4" wide and 3" deep.
  expect([68.2, 68.1].map((y) => game.refused(at(50, y)))).toEqual([undefined, "outsideZone"]);
  expect(game.refused(at(50, 68.2, 90))).toBe("outsideZone");
  expect(game.refused(game.shift("b", 0, 30))).toBe("outsideZone");
  game.overrule(at(50, 50));
  expect(game.refused({ type: "endStep", side: "a" })).toBeUndefined();

  const sides = { a: { name: "A", home: "west" }, b: { name: "B", home: "east" } };
  const across = deployment([troop("a", 10, 50)], { sides });
  expect([31, 32].map((x) => across.refused(at(x, 5)))).toEqual([undefined, "outsideZone"]);
});

test("turn.deployment: the GM's Regions make one zone, in which no enemy may be touched", () => {
  const ground = [patch(null, 30, 5, 50, 30), patch(null, 50, 5, 70, 30)];
  const zones = { a: ground.map(({ id }) => id), b: [] };
  const game = deployment([troop("a", 40, 20)], { ground, zones });
  const refusals = [at(50, 20), at(50, 90), at(50, 11.5)].map(game.refused);
  expect(refusals).toEqual([undefined, "outsideZone", "deploysInContact"]);
});

test("turn.deployment: a unit posted elsewhere may turn, widen or come home", () => {
  const game = deployment([troop("a", 50, 50), building("hut", 50, 20, "hut")]);
  const { x, y } = game.unit("a");
  expect(game.refused(at(x, y, 90))).toBeUndefined();
  expect(game.refused({ type: "reform", unit: "a", frontage: 6 })).toBeUndefined();
  expect(game.refused(at(50, 80))).toBeUndefined();
  expect(game.refused(at(x, y - 1))).toBe("leavesPost");
  expect(game.refused({ type: "enter", unit: "a", target: "hut" })).toBe("leavesPost");
});

test("turn.deployment: no run of free orders takes a unit out of its zone or off its post", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const dice = seededDice(seed);
    const roll = (faces) => dice(1, faces)[0];
    const game = deployment([troop("a", 50, 68), troop("a2", 30, 50)]);
    const post = game.unit("a2");
    for (let count = 0; count < 60; count++) {
      const unit = ["a", "a2"][roll(2) - 1];
      const order = [
        { type: "face", unit, turn: "about" },
        { type: "wheel", unit, degrees: roll(180) },
        { type: "reform", unit, frontage: roll(12) },
        { type: "reform", unit, formation: ["skirmish", "regular", "column"][roll(3) - 1] },
        game.shift(unit, roll(3) - 2, -roll(2)),
      ][roll(5) - 1];
      if (!game.refused(order)) game.order(order);
      expect(isInZone(game.board, game.unit("a"))).toBe(true);
      expect(distance(game.unit("a2"), post)).toBeLessThanOrEqual(1.5);
    }
  }
});

test("turn.deployment: the computer moves a heap apart, within its zone", () => {
  const heap = ["a", "a2", "a3", "a4"].map((id) => troop(id, 50, 67));
  const mob = { training: "irregular", formation: "irregular", frontage: 12 };
  const game = deployment([...heap, troop("a5", 20, 99, mob)]);
  for (const order of ordersFor(() => game.board, "a", GENERAL)) game.order(order);
  expect(game.board.battle.done).toEqual(["a"]);
  expect(game.board.units().every((unit) => isInZone(game.board, unit))).toBe(true);
});

test('turn.reserves: they are turned beforehand, and come on 3" clear of the enemy', () => {
  const reserve = troop("a2", 50, 80, { presence: "reserve", arrives: 2 });
  const game = warGame("secondMove", [troop("a", 10, 90), reserve, troop("b", 50, 81)]);
  expect(commandsFor(game.board, reserve)).toEqual([{ command: "wheel" }]);
  game.order({ type: "wheel", unit: "a2", degrees: 90 });
  expect(game.refused(game.shift("a2", 5, 0))).toBe("reserveWaits");
  expect(notices(game.skipTo(2, "charge"))).toContain("arrives");
  expect(game.unit("a2")).toMatchObject({ presence: "present", facing: 270 });
  expect(gapOf(game.unit("a2"), game.unit("b"))).toBeGreaterThanOrEqual(2.99);
  expect(gapOf(game.unit("a2"), game.unit("b"))).toBeLessThan(3.6);
});

test.each(["deployment", "secondMove"])("turn.reserves: one at the edge turns in %s", (step) => {
  const reserve = troop("a2", 50, 97, { presence: "reserve", arrives: 2 });
  const game = warGame(step, [troop("a", 10, 90), reserve, troop("b", 50, 10)]);
  game.order({ type: "wheel", unit: "a2", degrees: 90 });
  game.skipTo(2, "charge");
  expect(game.unit("a2")).toMatchObject({ presence: "present", facing: 270, y: 98 });
});
