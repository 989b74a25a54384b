import fc from "fast-check";
import { expect, test } from "vitest";
import { TROOPS } from "../../../test/support/random-battle.ts";
import { BOWS, knights, notices, patch, troop, warGame } from "../../../test/support/war-game.ts";
import { previewManoeuvre } from "../battle/orders.ts";
import { formationRefusal, frontageRefusal, widestFrontage } from "../formation/formations.ts";
import { along, distance, heading } from "../geometry/point.ts";
import { layoutOf } from "../unit/footprint.ts";
import { FORMATIONS } from "../unit/status.ts";
import { standing } from "../unit/unit.ts";
import { shareSpent } from "./allowance.ts";

const SEEDED = { seed: 1991, numRuns: 400 };
const LEVY = { training: "irregular", formation: "irregular" };
const EVERYWHERE = [-100, -100, 200, 200];

/** A friend keeps the step open, whatever the unit does. */
const alone = (unit, extra, more = []) =>
  warGame("firstMove", [unit, troop("a9", 96, 95), troop("b", 4, 4), ...more], extra);
const open = (options, extra, more) => alone(troop("a", 50, 50, options), extra, more);
const cost = (game, order) => previewManoeuvre(game.board, { unit: "a", ...order }).cost;
const give = (game, order) => game.order({ unit: "a", ...order });

const units = fc
  .record({
    kind: fc.constantFrom(...TROOPS, [knights, { ...BOWS }]),
    figures: fc.integer({ min: 2, max: 36 }),
    frontage: fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 36 })),
    formation: fc.constantFrom(...FORMATIONS, "skirmish", "column"),
    facing: fc.integer({ min: 0, max: 359 }),
  })
  .map(({ kind: [make, options], figures, frontage, formation, facing }) => {
    const unit = make("a", 0, 0, { ...options, figures, facing });
    if (formationRefusal(unit, formation)) formation = unit.formation;
    frontage = Math.min(frontage, widestFrontage(unit, formation));
    const missileFigures = formation === "mixedLine" ? figures - frontage : 0;
    return { ...unit, x: 50, y: 50, formation, frontage, missileFigures };
  });

const type = (name) => fc.constant(name);
const upTo = fc.boolean();
const orders = fc.array(
  fc.oneof(
    fc.record({ type: type("face"), turn: fc.constantFrom("left", "right", "about") }),
    fc.record({ type: type("reform"), frontage: fc.integer({ min: 1, max: 8 }) }),
    fc.record({ type: type("reform"), formation: fc.constantFrom(...FORMATIONS) }),
    fc.record({ type: type("wheel"), degrees: fc.integer({ min: -180, max: 180 }), upTo }),
    fc.record({ type: type("marchRear"), inches: fc.nat(6), upTo }),
    fc.record({ type: type("move"), course: fc.nat(359), inches: fc.nat(8), upTo }),
    fc.record({ type: type("changeForm") }),
  ),
  { minLength: 4, maxLength: 12 },
);

/** Gives each order that is not refused, and shows `check` the unit before and after it. */
function drill(game, sequence, check) {
  for (const each of sequence) {
    const before = game.unit("a");
    const to = each.type === "move" && along(before, heading(each.course), each.inches);
    if (game.refused({ ...each, unit: "a", to })) continue;
    give(game, { ...each, to });
    check(before, game.unit("a"), each);
  }
}

test("move.allowance: no orders carry a unit further than it paid for, at its terrain's cost", () => {
  const grounds = fc.constantFrom(["hill", 1], ["lightForest", 1.5], ["denseForest", 2]);
  const paysItsWay = (unit, sequence, [terrain, rate]) => {
    const game = alone(unit, { ground: [patch(terrain, ...EVERYWHERE)] });
    drill(game, sequence, (before, after, order) => {
      if (order.type === "changeForm") {
        expect(distance(before, after)).toBe(0);
        expect(shareSpent(game.board, after)).toBeGreaterThan(shareSpent(game.board, before));
        return;
      }
      const paid = after.thisTurn.spent - before.thisTurn.spent;
      expect(distance(before, after) * rate).toBeLessThanOrEqual(paid + 1e-6);
    });
  };
  fc.assert(fc.property(units, orders, grounds, paysItsWay), SEEDED);
});

test("formation.irregulars: no order of its own leaves a unit in a shape that it could not form", () => {
  const keepsItsShape = (unit, sequence) => {
    // With move to spare, so that no shape is out of reach only for its cost.
    const adjustments = [{ name: "", stat: "move", value: 60, turns: null }];
    drill(alone({ ...unit, adjustments }), sequence, (_, after) => {
      const { files } = layoutOf(after);
      expect(formationRefusal(after, after.formation)).toBeUndefined();
      expect(frontageRefusal(after, after.formation, files)).toBeUndefined();
      const behind = after.formation === "mixedLine" ? standing(after) - files : 0;
      expect(after.missileFigures).toBe(behind);
    });
  };
  fc.assert(fc.property(units, orders, keepsItsShape), SEEDED);
});

test("move.turning: a reform costs the way that it carries the centre, where that is more", () => {
  const skirmishers = { figures: 24, frontage: 2, formation: "skirmish" };
  const narrow = { type: "reform", frontage: 1 };
  // 12 more ranks at 1½" each put the centre 9" back.
  expect(cost(open(skirmishers), narrow)).toBeCloseTo(9);
  const jungle = { ground: [patch("denseForest", ...EVERYWHERE)] };
  expect(cost(open(skirmishers, jungle), narrow)).toBeCloseTo(18);
  expect(cost(open(), { type: "reform", frontage: 2 })).toBe(2);
});

test("missile.rate: ground that is gained by reforming draws fire", () => {
  const archers = troop("b2", 50, 42, { ...BOWS, firesAtWill: true });
  const game = open({ figures: 24, frontage: 1, formation: "skirmish" }, {}, [archers]);
  expect(notices(give(game, { type: "reform", frontage: 2 }))).toContain("firesAtWill");
});

test("move.turning: a deep unit's wheel costs the arc of its centre", () => {
  // 2" by 12": the centre is √37" from the front corner.
  const deep = open({ figures: 24, frontage: 2 });
  expect(cost(deep, { type: "wheel", degrees: 90 })).toBeCloseTo((Math.sqrt(37) * Math.PI) / 2);
});

test("formation.column: a half wheel and an about face leave it where it was", () => {
  const game = open({ figures: 24, frontage: 3, formation: "column" });
  give(game, { type: "wheel", degrees: 180 });
  give(game, { type: "face", turn: "about" });
  expect([game.front("a"), game.unit("a").thisTurn.spent]).toEqual([[50, 50, 180], 4]);
});

test("terrain.effects: skirmishers who go sideways pay for the ground under that flank", () => {
  const game = open({ formation: "skirmish" }, { ground: [patch("denseForest", 0, 51, 100, 60)] });
  expect(cost(game, game.shift("a", 5, 0))).toBeCloseTo(10);
});

test('move.allowance: squaring up is free for 6", and the rest is paid for', () => {
  // 17½" of knights touch a flank with their own, and would have to swing 8.27" to face it.
  const meet = (gap) => {
    const line = knights("a", 50, 50, { figures: 12, frontage: 12, formation: "skirmish" });
    const game = alone(line, {}, [troop("b2", 60.75 + gap, 52)]);
    game.order(game.shift("a", gap + 0.1, 0));
    return [game.unit("a").facing, Number(game.unit("a").thisTurn.spent.toFixed(2))];
  };
  expect([meet(2), meet(11)]).toEqual([
    [270, 4.27],
    [180, 11],
  ]);
});

test("formation.irregulars: a face that would leave them too wide closes the front, at its cost", () => {
  const left = { type: "face", unit: "a", turn: "left" };
  expect(open({ ...LEVY, figures: 20, frontage: 1 }).refused(left)).toBe("tooFar");
  // 24 stand at most 7 wide: 4" for the face, and 1" to come in from 8.
  const game = open({ ...LEVY, figures: 24, frontage: 3 });
  game.order(left);
  expect(game.unit("a")).toMatchObject({ frontage: 7, facing: 90, thisTurn: { spent: 5 } });
});
