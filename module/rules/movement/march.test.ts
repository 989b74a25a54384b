import fc from "fast-check";
import { expect, test } from "vitest";
import { troop } from "../../../test/support/war-game.ts";
import { along, bearing, heading, turnBetween } from "../geometry/point.ts";
import { wheeled } from "./leg.ts";
import { wheelToward } from "./march.ts";
import { pivotOf } from "./wheel.ts";

test("move.turning: a unit wheels just far enough to have a point within its drift", () => {
  const cases = fc.record({
    frontage: fc.integer({ min: 1, max: 12 }),
    facing: fc.integer({ min: 0, max: 359 }),
    off: fc.integer({ min: -120, max: 120 }),
    inches: fc.integer({ min: 15, max: 40 }),
    drift: fc.constantFrom(0, 45),
  });
  fc.assert(
    fc.property(cases, ({ frontage, facing, off, inches, drift }) => {
      const unit = { ...troop("a", 50, 50, { frontage }), facing };
      const point = along(unit, heading(facing + off), inches);
      const degrees = wheelToward(unit, point, drift);
      const end = wheeled(unit, pivotOf(unit, degrees), degrees);
      const left = turnBetween(end.facing, bearing(end, point));
      expect(left).toBeCloseTo(Math.max(-drift, Math.min(drift, off)), 6);
    }),
    { seed: 17, numRuns: 500 },
  );
});
