import { expect, test } from "vitest";
import { overlap } from "../../rules/geometry/contact.ts";
import { rect } from "../../rules/geometry/rect.ts";
import { layOutLabels, type Labelled } from "./plate-layout.ts";

const BANNER = { width: 2, depth: 1 };

function unit(x: number, y: number, facing: number, width = 6, depth = 2): Labelled {
  return { box: rect({ x, y, facing }, { width, depth }), banner: BANNER };
}

test("a banner stands behind its unit", () => {
  const [north, south] = layOutLabels([unit(10, 30, 180), unit(10, 5, 0)]).spots;
  expect(north.banner!.x).toBeCloseTo(0);
  expect(north.banner!.y).toBeCloseTo(1.58);
  expect(south.banner!.y).toBeCloseTo(-1.58);
});

test("a banner does not hide the hero who stands behind the unit", () => {
  const [troops] = layOutLabels([unit(10, 30, 180), unit(10, 31.6, 180, 1, 1)]).spots;
  expect(Math.abs(troops.banner!.x)).toBeCloseTo(2);
});

test("a banner keeps off an objective's words, and other words keep off the banner", () => {
  const words = { x: 10, y: 31.6, width: 2, depth: 1 };
  const goal = layOutLabels([unit(10, 30, 180)], [{ ...words, isGoal: true }]);
  expect(goal.captions[0]).toMatchObject({ x: 10, y: 31.6 });
  expect(Math.abs(goal.spots[0].banner!.x)).toBeGreaterThan(1.9);
  expect(layOutLabels([unit(10, 30, 180)], [words]).captions[0]!.y).toBeCloseTo(32.68);
});

test("a banner does not hang over the table's edge, where the order bar would cut it", () => {
  const [{ banner }] = layOutLabels([unit(10, 34.3, 180)], [], { width: 48, depth: 36 }).spots;
  expect(34.3 + banner!.y + BANNER.depth / 2).toBeLessThan(36.1);
});

test("the plate of a unit at the table's edge stays on the table, and off the unit", () => {
  const troops = { ...unit(10, 1, 0), plate: { width: 8, depth: 2 } };
  const [{ plate }] = layOutLabels([troops], [], { width: 48, depth: 36 }).spots;
  const box = rect({ x: 10 + plate!.x, y: 1 + plate!.y, facing: 0 }, troops.plate);
  expect([box.x >= 4, box.y >= 1, overlap(box, troops.box)]).toEqual([true, true, false]);
});

test("of several selected units, one whose plate would hide another keeps its banner", () => {
  const plate = { width: 7, depth: 1 };
  const walls = [14, 26].map((x) => ({ ...unit(x, 20, 0, 9, 12), banner: undefined }));
  const labelOf = (hero, ...others) => {
    const units = [{ ...unit(20, 20, 0, 1, 1), plate, ...hero }, ...walls, ...others];
    const [spot] = layOutLabels(units).spots;
    return Object.keys(spot).filter((label) => spot[label]);
  };
  const friend = { ...unit(50, 20, 0), plate };
  expect(labelOf({})).toEqual(["plate"]);
  expect(labelOf({}, friend)).toEqual(["banner"]);
  expect(labelOf({}, { ...friend, isPointedAt: true })).toEqual(["plate"]);
  expect(labelOf({ isPointedAt: true }, friend, friend)).toEqual(["plate"]);
});

test("one layout leaves nothing in the next, which follows a banner that has grown", () => {
  const [troops, words] = [unit(10, 30, 180), { x: 20, y: 20, width: 2, depth: 1 }];
  const first = layOutLabels([troops], [words]);
  expect(layOutLabels([troops], [words])).toEqual(first);
  const [grown] = layOutLabels([{ ...troops, banner: { width: 2, depth: 2 } }]).spots;
  expect(grown.banner!.y).toBeCloseTo(2.08);
});

test("an objective's words go to its far rim when troops stand on the near one", () => {
  const words = { x: 10, y: 30, width: 2, depth: 1, isGoal: true, orAt: { x: 10, y: 36 } };
  expect(layOutLabels([unit(10, 30, 180)], [words]).captions[0]).toMatchObject(words.orAt);
});

test("in a packed crowd every unit has its banner, and no label covers another, or a stranger", () => {
  const crowd = Array.from({ length: 49 }, (_, at) =>
    unit((at % 7) * 4.3, Math.floor(at / 7) * 3.3, (at % 2) * 180 + (at % 5), 4, 3),
  );
  expect(layOutLabels(crowd).spots.every(({ banner }) => banner)).toBe(true);

  const plate = { width: 9, depth: 2 };
  const { spots } = layOutLabels(crowd.with(24, { ...crowd[24], plate }));
  expect(Object.keys(spots[24])).toEqual(["plate"]);
  const labels = spots.map((spot, at) => {
    const [shift, { x, y }] = [spot.plate ?? spot.banner, crowd[at].box];
    return (
      shift && rect({ x: x + shift.x, y: y + shift.y, facing: 0 }, spot.plate ? plate : BANNER)
    );
  });
  for (const [at, label] of labels.entries()) {
    const bodies = at === 24 ? [] : crowd.map(({ box }) => box).toSpliced(at, 1);
    const others = [...labels.slice(at + 1), ...bodies];
    expect(others.filter((other) => label && other && overlap(label, other))).toEqual([]);
  }
});

test("a caption at the table's edge is moved wholly onto it", () => {
  const caption = { x: 47.9, y: 1, width: 1, depth: 8 };
  const { captions } = layOutLabels([], [caption], { width: 48, depth: 36 });
  expect(captions[0]).toMatchObject({ x: 47.5, y: 4 });
});

test("the name of a piece of ground gives way to a unit, but never onto other ground", () => {
  const unit = { box: rect({ x: 20, y: 10, facing: 0 }, { width: 12, depth: 1 }) };
  const placed = (names: (point: { y: number }) => boolean) =>
    layOutLabels([unit], [{ x: 20, y: 10, width: 4, depth: 1, names }]).captions[0];
  expect(placed(({ y }) => y > 9.5)!.y).toBeGreaterThan(11);
  expect(placed(({ y }) => y < 10.5)!.y).toBeLessThan(9);
  expect(placed(({ y }) => y === 10)).toBeUndefined();
});
