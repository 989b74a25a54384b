import { expect, test } from "vitest";
import type { Unit } from "../../rules/unit/unit.ts";
import { listsToDraw, type DrawnRows } from "./drawn-rows.ts";

/** Each unit serves as its own row. */
const UNITS = Array.from({ length: 66 }, (_, nth) => ({ id: `u${nth}` }) as Unit);

type List = { above: number; rows: { id: string; isKept?: true }[]; below: number; isKept?: true };

/** What the template is given for two groups, of 40 units and of the rest. */
function draw(units: Unit[], before: DrawnRows, from: number, to: number) {
  const groups = [units.slice(0, 40), units.slice(40)].map((units, at) => ({ id: `${at}`, units }));
  const army = { side: "a", groups, rowOf: (it: Unit) => it as never };
  const { armies, drawn } = listsToDraw([army], before, { from, to });
  const told = (armies[0] as { groups: List[] }).groups.map(({ above, rows, below, isKept }) =>
    isKept ? "kept" : [above, ...rows.map((row) => (row.isKept ? "kept" : row.id)), below].join(),
  );
  return { told, drawn };
}

const renewed = (at: number): Unit[] => UNITS.with(at, { ...UNITS[at] });

test("a long army draws only the rows in sight that have changed", () => {
  const { told, drawn } = draw(UNITS, new Map(), -1, 3);
  expect(told).toEqual(["0,u0,u1,u2,37", "0,26"]);
  expect(draw(renewed(30), drawn, 0, 3).told).toEqual(["kept", "kept"]);
  expect(draw(renewed(1), drawn, 0, 3).told).toEqual(["0,kept,u1,kept,37", "kept"]);
  expect(draw(UNITS, drawn, 2, 4).told).toEqual(["2,kept,u3,36", "kept"]);
  expect(draw(UNITS, drawn, 39, 42).told).toEqual(["39,u39,0", "0,u40,u41,24"]);
});

test("an army that loses a unit leaves less room, and a short one is drawn whole", () => {
  const { drawn } = draw(UNITS, new Map(), 0, 3);
  expect(draw(UNITS.slice(0, -1), drawn, 0, 3).told).toEqual(["kept", "0,25"]);
  expect(draw(UNITS.slice(0, 42), drawn, 0, 3).told[1]).toBe("0,u40,u41,0");
});
