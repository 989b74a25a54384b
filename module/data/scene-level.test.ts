import { afterAll, expect, test, vi } from "vitest";
import { onLevelOf, withLevel } from "./scene-level.ts";

const FORD = { name: "Ford", background: { src: "map.svg" }, backgroundColor: "#101010" };

function sceneHas(...fields: string[]) {
  vi.stubGlobal("Scene", { schema: new Set(fields) });
}

afterAll(() => void vi.unstubAllGlobals());

test("a new token names its scene's Level in V14, and none in V13", () => {
  expect(onLevelOf({ initialLevel: { id: "groundFloor00000" } })).toEqual({
    level: "groundFloor00000",
  });
  expect(onLevelOf({})).toEqual({});
});

test("V13 takes a scene as it is", () => {
  sceneHas("background");
  expect(withLevel(FORD)).toEqual(FORD);
});

test("in V14 a scene with no Level gets the default one, with its picture and colour", () => {
  sceneHas("levels");
  const background = { src: "map.svg", color: "#101010" };
  expect(withLevel({ ...FORD, levels: [] })).toEqual({
    name: "Ford",
    levels: [{ _id: "defaultLevel0000", name: "Ford", background }],
  });
});

test("a Level that Foundry has made is kept, and gets its picture back", () => {
  sceneHas("levels");
  const level = { _id: "groundFloor00000", name: "Ground" };
  const levels = [{ ...level, background: { src: null, color: "#202020" } }];
  expect(withLevel({ name: "Ford", background: FORD.background, levels }).levels).toEqual([
    { ...level, background: { src: "map.svg", color: "#202020" } },
  ]);
});
