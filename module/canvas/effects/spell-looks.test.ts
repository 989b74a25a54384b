import { expect, test } from "vitest";
import { foldersOf } from "../../../tools/content/entries.ts";
import { groupBy } from "../../rules/group-by.ts";
import { BLANK_SPELL } from "../../rules/magic/spell.ts";
import { lookOf } from "./spell-looks.ts";

test("no two of the compendium's spells look alike", () => {
  const spells = foldersOf("spells").flatMap(({ entries }) => entries);
  const alike = [
    ...groupBy(spells, ({ system }) =>
      JSON.stringify(lookOf({ ...BLANK_SPELL, ...system })),
    ).values(),
  ];
  expect(spells.length).toBeGreaterThan(20);
  expect(alike.filter(({ length }) => length > 1)).toEqual([]);
});
