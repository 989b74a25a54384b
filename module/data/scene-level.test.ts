import { expect, test, vi } from "vitest";
import { onLevelOf, restoreBackground } from "./scene-level.ts";

function sceneWithLevel(src: string | null) {
  return { initialLevel: { id: "groundFloor00000", background: { src }, update: vi.fn() } };
}

test("a new token names its scene's Level in V14, and none in V13", () => {
  expect(onLevelOf(sceneWithLevel(null))).toEqual({ level: "groundFloor00000" });
  expect(onLevelOf({})).toEqual({});
});

test("only a Level that has lost its picture is given one", async () => {
  const [bare, migrated] = [sceneWithLevel(null), sceneWithLevel("map.svg")];
  for (const scene of [bare, migrated, {}]) await restoreBackground(scene, { src: "map.svg" });
  expect(bare.initialLevel.update.mock.calls).toEqual([[{ background: { src: "map.svg" } }]]);
  expect(migrated.initialLevel.update).not.toHaveBeenCalled();
});
