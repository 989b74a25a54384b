import fc from "fast-check";
import { expect, it } from "vitest";
import { EDGES, type Ground } from "../battle/state.ts";
import { gapBetween } from "../geometry/contact.ts";
import { dot, heading, minus } from "../geometry/point.ts";
import { corners, rect, rectContains } from "../geometry/rect.ts";
import { footprint } from "../unit/footprint.ts";
import { BLANK_LINE, BLANK_PROFILE, type Profile } from "../unit/profile.ts";
import { newUnit, type Unit } from "../unit/unit.ts";
import { deploy } from "./deployment.ts";

const table = { x: 36, y: 24, facing: 0, width: 72, depth: 48 };
const EMPTY = { table, ground: [], units: [] };

function unit(profile: Partial<Profile>, more: Partial<Unit> = {}): Unit {
  return newUnit({ id: "", name: "", profile: { ...BLANK_PROFILE, ...profile }, ...more });
}

it("draws an army up facing away from its edge, archers on the wings and heroes behind", () => {
  const archers = unit({ line: { ...BLANK_LINE, missileAttack: "6" } });
  const [left, centre, right, hero] = deploy(
    [archers, unit({}), { ...archers }, unit({ kind: "hero", figures: 1 })],
    "south",
    EMPTY,
  )!;
  expect([left.x, centre.x, right.x]).toEqual([28, 36, 44].map((x) => expect.closeTo(x)));
  expect(centre).toMatchObject({ y: expect.closeTo(43), facing: 180 });
  expect(hero).toMatchObject({ x: expect.closeTo(36), y: expect.closeTo(46.5) });
});

it("keeps out of deep water", () => {
  const ring = [
    { x: 20, y: 30 },
    { x: 52, y: 30 },
    { x: 52, y: 48 },
    { x: 20, y: 48 },
  ];
  const lake: Ground = { id: "", name: "", terrain: "deepWater", rings: [ring] };
  const army = deploy([unit({}), unit({})], "south", { ...EMPTY, ground: [lake] })!;
  for (const { x } of army) expect(Math.abs(x - 36)).toBeGreaterThan(16 + 3.5);
});

it("gives nothing where the army does not fit", () => {
  expect(deploy([unit({ figures: 100 }, { frontage: 100 })], "north", EMPTY)).toBeUndefined();
  expect(
    deploy(
      Array.from({ length: 80 }, () => unit({})),
      "north",
      EMPTY,
    ),
  ).toBeUndefined();
});

it("puts any army in its own half of the table, touching nothing", () => {
  const figures = fc.integer({ min: 1, max: 40 });
  const standing = fc.record({ x: fc.nat(72), y: fc.nat(48), facing: fc.nat(359) });
  const property = fc.property(
    fc.array(figures, { minLength: 1, maxLength: 16 }),
    fc.array(standing, { maxLength: 4 }),
    fc.constantFrom(...EDGES),
    (sizes, places, home) => {
      const units = places.map((place) => unit({}, place));
      const army = sizes.map((figures) => unit({ figures, kind: figures > 1 ? "unit" : "hero" }));
      const boxes = deploy(army, home, { ...EMPTY, units })!.map((placed) => footprint(placed));
      for (const [index, box] of boxes.entries()) {
        for (const corner of corners(box)) {
          expect(rectContains(rect(table, table), corner)).toBe(true);
          expect(dot(minus(corner, table), heading(box.facing))).toBeLessThan(0);
        }
        const others = [...boxes.slice(0, index), ...units.map((other) => footprint(other))];
        expect(Math.min(...others.map((other) => gapBetween(box, other)))).toBeGreaterThan(0.2);
      }
    },
  );
  fc.assert(property, { seed: 1 });
});
