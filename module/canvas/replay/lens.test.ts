import { expect, test } from "vitest";
import { Lens } from "./lens.ts";

const TABLE = { width: 40, depth: 20 };
const ROOM = { width: 800, depth: 600 };
const WHOLE = { scale: 20, corner: { x: 0, y: 0 }, width: 800, height: 400 };

test("a replay zooms about the pointer, and its view never leaves the table", () => {
  const lens = new Lens();
  expect(lens.frame(TABLE, ROOM)).toEqual(WHOLE);
  lens.zoom(TABLE, ROOM, 2, { x: 30, y: 10 });
  expect(lens.frame(TABLE, ROOM)).toEqual({
    scale: 40,
    corner: { x: 15, y: 2.5 },
    width: 800,
    height: 600,
  });
  lens.pan({ x: 100, y: -100 });
  expect(lens.frame(TABLE, ROOM).corner).toEqual({ x: 20, y: 0 });
  lens.zoom(TABLE, ROOM, 100);
  expect(lens.frame(TABLE, ROOM).scale).toBe(80);
  lens.zoom(TABLE, ROOM, 0.001);
  expect(lens.frame(TABLE, ROOM)).toEqual(WHOLE);
});
