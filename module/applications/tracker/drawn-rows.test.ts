import { expect, test } from "vitest";
import type { Unit } from "../../rules/unit/unit.ts";
import { listsToDraw, type DrawnRows } from "./drawn-rows.ts";

/** Each unit serves as its own row. */
const UNITS = Array.from({ length: 66 }, (_, nth) => ({ id: `u${nth}` }) as Unit);

type List = { rows: { id: string; isKept?: true }[]; isKept?: true; isBlank?: true };

/** What the template is given for each list; nothing if all stay as they are. */
function draw(units: Unit[], before: DrawnRows, inSight: number[]) {
  const army = { side: "a", groups: [{ id: "main", units }], rowOf: (it: Unit) => it as never };
  const { armies, drawn } = listsToDraw([army], before, inSight);
  const [{ lists }] = (armies[0] as { groups: { lists: List[] }[] }).groups;
  const told = lists.map(({ rows, isKept, isBlank }) => {
    if (isKept || isBlank) return isKept ? "kept" : "blank";
    return rows.flatMap((row) => (row.isKept ? [] : row.id)).join();
  });
  return { told, drawn };
}

const renewed = (at: number): Unit[] => UNITS.with(at, { ...UNITS[at] });
const times = (count: number, word: string): string[] => Array(count).fill(word);

test("a long army draws only the rows in sight that have changed", () => {
  const { told, drawn } = draw(UNITS, new Map(), [0]);
  expect(told).toEqual(["u0,u1,u2,u3,u4,u5", ...times(10, "blank")]);
  expect(draw(renewed(40), drawn, [0]).told).toEqual([]);
  expect(draw(renewed(2), drawn, [0]).told).toEqual(["u2", ...times(10, "kept")]);
  expect(draw(renewed(2), drawn, [1]).told).toEqual([
    "blank",
    "u6,u7,u8,u9,u10,u11",
    ...times(9, "kept"),
  ]);
});

test("an army that loses its last list is drawn without it", () => {
  const longer = [...UNITS, { id: "last" } as Unit];
  const { drawn } = draw(longer, new Map(), [0]);
  expect(draw(UNITS, drawn, [0]).told).toEqual(times(11, "kept"));
});
