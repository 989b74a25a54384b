import { expect, it } from "vitest";
import { BLANK_PROFILE, type Profile } from "../unit/profile.ts";
import { newUnit, type Unit } from "../unit/unit.ts";
import { lossesOf, restedStatus, survivorsOf } from "./aftermath.ts";

function unit(profile: Partial<Profile>, more: Partial<Unit>): Unit {
  return newUnit({
    id: "",
    name: "",
    profile: { ...BLANK_PROFILE, points: 5, ...profile },
    ...more,
  });
}

const lasting = { name: "Veterans", stat: "morale", value: 1, turns: null } as const;
const main = unit(
  { figures: 20 },
  {
    lost: 17,
    wounds: 1,
    morale: "routed",
    presence: "fled",
    faced: ["gunpowder"],
    adjustments: [lasting, { ...lasting, turns: 2 }],
  },
);
const ambushers = unit({ figures: 4 }, { lost: 2, faced: ["cavalry"] });

it("counts a side's losses in figures and points", () => {
  expect(lossesOf([main, ambushers])).toEqual({ figures: 24, lost: 19, left: 5, pointsLost: 95 });
});

it("joins a unit's parties again, with all that they faced and their lasting modifiers", () => {
  const survivors = survivorsOf([main, ambushers]);
  expect(survivors).toEqual({
    figures: 5,
    faced: ["cavalry", "gunpowder"],
    adjustments: [lasting],
    wounds: 0,
  });
  expect(restedStatus(main, survivors)).toMatchObject({
    lost: 0,
    wounds: 0,
    morale: "good",
    frontage: 5,
  });
});

it("leaves a building its damage", () => {
  expect(
    survivorsOf([unit({ kind: "building", figures: 1, hits: 12 }, { wounds: 7 })]).wounds,
  ).toBe(7);
});
