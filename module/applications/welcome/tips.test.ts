import { expect, test } from "vitest";
import chinese from "../../../lang/cn/welcome.json";
import english from "../../../lang/en/welcome.json";
import { scenarioState } from "../../../tools/content/battle-state.ts";
import type { Battle, BattleState } from "../../rules/battle/state.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { TIPS, tipsFor } from "./tips.ts";

const starter = scenarioState("starter");

function later(battle: Partial<Battle>, firstUnit: Partial<Unit> = {}): BattleState {
  const [first, ...others] = starter.units;
  const units = [{ ...first, ...firstUnit }, ...others];
  return { ...starter, battle: { ...starter.battle, turn: 1, ...battle }, units };
}

test("the step's tip comes first, then those on what has happened", () => {
  expect(tipsFor(starter)).toEqual(["deployment"]);
  expect(tipsFor(later({ step: "secondMove" }))).toEqual(["movement", "knights"]);
  expect(tipsFor(later({ step: "melee", turn: 5 }, { lost: 3, morale: "shaken" }))).toEqual([
    "melee",
    "casualties",
    "shaken",
    "lastTurn",
  ]);
});

test("a finished battle has only its last tip", () => {
  const result = { winner: "a", verdict: "ground" } as const;
  expect(tipsFor(later({ step: "missile", result }, { lost: 3 }))).toEqual(["result"]);
});

test.each([english, chinese])("every tip has its words", ({ MAZTICA }) => {
  expect(Object.keys(MAZTICA.Lesson)).toEqual(expect.arrayContaining(TIPS));
});
