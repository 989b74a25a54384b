import { expect, it } from "vitest";
import { BLANK_PROFILE, type Profile } from "../unit/profile.ts";
import { newUnit, type Unit } from "../unit/unit.ts";
import { asVeteran, lossesOf, restedStatus, survivorsOf, withLaterEdits } from "./aftermath.ts";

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

it.each([
  { left: 7, roster: 9, saved: 7 },
  { left: 7, roster: 20, saved: 18 },
  { left: 0, roster: 20, saved: 11 },
  { left: 7, roster: 7, saved: 7 },
  { left: 7, roster: 4, saved: 4 },
  { left: 12, roster: 9, saved: 9 },
])("saves $left of 9 as $saved where the roster says $roster", ({ left, roster, saved }) => {
  const survivors = survivorsOf([unit({ figures: 12 }, { lost: 12 - left })]);
  const baseline = { figures: 9, adjustments: [] };
  expect(withLaterEdits(survivors, baseline, unit({ figures: roster }, {})).figures).toBe(saved);
});

it("keeps the modifiers that the roster gained meanwhile, and not those that it lost", () => {
  const [old, won, given] = ["Old", "Won", "Given"].map((name) => ({ ...lasting, name }));
  const survivors = survivorsOf([unit({}, { adjustments: [lasting, old, won] })]);
  const roster = unit({}, { adjustments: [lasting, given], faced: ["cavalry"] });
  expect(
    withLaterEdits(survivors, { figures: 24, adjustments: [lasting, old] }, roster),
  ).toMatchObject({ adjustments: [lasting, won, given], faced: ["cavalry"] });
});

it("starts a unit's second battle with no losses", () => {
  expect(asVeteran(main)).toMatchObject({ profile: { figures: 3 }, lost: 0, frontage: 3 });
});

it("leaves a building its damage", () => {
  expect(
    survivorsOf([unit({ kind: "building", figures: 1, hits: 12 }, { wounds: 7 })]).wounds,
  ).toBe(7);
});
