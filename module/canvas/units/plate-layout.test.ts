import { expect, test } from "vitest";
import { rect } from "../../rules/geometry/rect.ts";
import { layOutPlates, type Labelled } from "./plate-layout.ts";

function unit(x: number, y: number, facing: number, width = 6, depth = 2): Labelled {
  return {
    box: rect({ x, y, facing }, { width, depth }),
    plate: { width: 4, depth: 1 },
    urgent: false,
  };
}

test("a label stands behind its unit", () => {
  const [north, south] = layOutPlates([unit(10, 30, 180), unit(10, 5, 0)]);
  expect(north.shift.x).toBe(0);
  expect(north.shift.y).toBeCloseTo(1.62);
  expect(south.shift.y).toBeCloseTo(-1.62);
});

test("a label does not hide the hero who stands behind the unit", () => {
  const [troops, hero] = layOutPlates([unit(10, 30, 180), unit(10, 31.6, 180, 1, 1)]);
  expect(Math.abs(troops.shift.x)).toBeGreaterThan(2.5);
  expect(hero.shift.y).toBeGreaterThan(1);
});

test("in a crowd, only a label that tells of a state is shown", () => {
  const crowd = Array.from({ length: 25 }, (_, at) =>
    unit((at % 5) * 2, Math.floor(at / 5) * 2, 0, 2),
  );
  expect(layOutPlates(crowd)[12].shown).toBe(false);
  expect(layOutPlates(crowd.with(12, { ...crowd[12], urgent: true }))[12].shown).toBe(true);
});
