import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../content/catalogue.ts";
import { newEntry, type RosterEntry } from "../rules/army/roster-entry.ts";
import { newEffect } from "../rules/ability/effect.ts";
import { BLANK_SPELL, EFFECTS, TRADITIONS } from "../rules/magic/spell.ts";
import * as profiles from "../rules/unit/profile.ts";
import * as statuses from "../rules/unit/status.ts";
import { mendedRanges, mendedStatus } from "../rules/unit/validity.ts";
import { FILE_FORMATS } from "./limits.ts";
import { readRoster } from "./read-roster.ts";
import { writeTemplate } from "./template.ts";
import { label } from "./messages.ts";
import { writeRoster } from "./write-roster.ts";

const oneOf = <Value>(values: readonly Value[]) => fc.constantFrom(...values);
const between = (min: number, max: number) => fc.integer({ min, max });
const inches = between(0, 396).map((quarters) => quarters / 4);
const dice = oneOf(["", "4", "8", "d12", "2d10", "10+8"]);
const picture = oneOf(["", "worlds/war/my art.webp"]);
const awkward = [
  "=SUM(A1)",
  "'=1",
  "'",
  "-",
  "+1",
  "@me",
  "<b>x</b> &amp;",
  'a "b", c;\td',
  "one\ntwo",
  "美洲豹",
  "# 1",
  "Total",
  "5/10/15",
  "Levy archers",
  "_x000D_",
  "constructor",
];
const words = fc.oneof(
  oneOf(awkward),
  fc.string().map((text) => text.trim()),
);
const name = words.filter(Boolean);

const line = fc.record({
  attack: dice,
  chargeAttack: dice,
  missileAttack: dice,
  missile: oneOf(profiles.MISSILES),
  range: fc.oneof(
    fc.constant(profiles.BLANK_LINE.range),
    fc.record({ short: inches, medium: inches, long: inches }).map(mendedRanges),
  ),
  weapon: oneOf(profiles.WEAPONS),
  armor: between(0, 12),
  morale: between(2, 20),
  move: inches,
  fly: inches,
  leastRange: inches,
  reload: between(0, 9),
  crew: between(0, 99),
  indirect: fc.boolean(),
});

const status = fc.record({
  lost: between(0, 9),
  wounds: between(0, 9),
  morale: oneOf(statuses.MORALE_STATES),
  formation: oneOf(statuses.FORMATIONS),
  frontage: between(1, 30),
  form: oneOf(statuses.FORMS),
  altitude: oneOf(statuses.ALTITUDES),
  burning: fc.boolean(),
  faced: fc.shuffledSubarray([...statuses.TERRORS]),
  adjustments: fc.array(
    fc.record({
      name: words,
      stat: oneOf(statuses.ADJUSTED_STATS),
      value: inches,
      turns: fc.option(between(1, 5)),
    }),
    { maxLength: 2 },
  ),
});

const spell = fc
  .record({
    name,
    effect: oneOf(EFFECTS),
    size: inches,
    attack: dice,
    saves: fc.boolean(),
    tradition: oneOf(TRADITIONS),
    fear: oneOf(["no", "panic"]),
    effects: oneOf([[], [newEffect({ stat: "fly", value: 18 })]]),
    art: picture,
    notes: words,
  })
  .map((own) => ({ ...BLANK_SPELL, ...own }));

const side = between(1, 192).map((quarters) => quarters / 4);
const body = {
  name,
  status,
  notes: words,
  art: picture,
  tokenArt: picture,
  hits: between(1, 999),
  points: between(0, 9999).map((eighths) => eighths / 8),
  base: fc.record({ width: side, depth: side }),
};
const fighter = {
  ...body,
  line,
  maztican: fc.boolean(),
  people: words,
  hates: words,
  traits: fc.shuffledSubarray([...profiles.TRAITS]),
  spells: fc.array(spell, { maxLength: 2 }),
};
const troops = { ...fighter, figures: between(1, 500), training: oneOf(profiles.TRAININGS) };
const knight = {
  ...troops,
  kind: oneOf(["knight"]),
  knighthood: oneOf(profiles.KNIGHTHOODS),
  animal: line,
  animalArt: picture,
};
const one = { figures: oneOf([1]) };
const ability = between(1, 25);
const athletics = fc.record({
  strength: ability,
  dexterity: ability,
  wisdom: ability,
  rating: fc.option(ability),
  movement: ability,
  fame: ability,
});

const entry = fc
  .oneof(
    fc.record(troops),
    fc.record(knight),
    fc.record({ ...knight, ...one, asHero: oneOf([true]), command: inches }),
    fc.record({
      ...fighter,
      ...one,
      kind: oneOf(["hero"]),
      command: inches,
      calling: oneOf(profiles.CALLINGS),
      charisma: fc.integer(profiles.LIMITS.charisma),
      body: oneOf(profiles.BODIES),
      athletics,
    }),
    fc.record({
      ...body,
      ...one,
      kind: oneOf(["building"]),
      structure: oneOf(profiles.STRUCTURES),
      line: oneOf([{ ...profiles.BLANK_LINE, attack: "", move: 0 }]),
    }),
  )
  .map((own) => ({ ...newEntry("", profiles.BLANK_PROFILE), ...own }) as RosterEntry)
  .map((unit) => ({ ...unit, status: mendedStatus(unit, unit.status) }));

describe.each(FILE_FORMATS)("%s", (format) => {
  it.each(LANGUAGES)("loses nothing on a round trip in %s", async (language) => {
    const army = fc.array(entry, { minLength: 1, maxLength: 8 });
    const property = fc.asyncProperty(army, async (units) => {
      const file = new File([await writeRoster(units, format, language)], `army.${format}`);
      expect(await readRoster(file)).toEqual({ units, problems: [], warnings: [] });
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it.each(LANGUAGES)("has a template in %s that reads cleanly", async (language) => {
    const names = label(language, "RosterTemplate", "spells").split(/, |、/);
    const spells = names.map((name) => ({ ...BLANK_SPELL, name, art: "", notes: "" }));
    const file = new File([await writeTemplate(format, language)], `template.${format}`);
    const { units, problems, warnings } = await readRoster(file, { spells });
    expect([...problems, ...warnings]).toEqual([]);
    expect(units.map(({ kind }) => kind)).toEqual([
      "unit",
      "unit",
      "unit",
      "knight",
      "hero",
      "building",
    ]);
  });
});

it("writes no cell that a spreadsheet would run, or take for a date", async () => {
  const line = {
    ...profiles.BLANK_LINE,
    missileAttack: "6",
    range: { short: 5, medium: 10, long: 15 },
  };
  const unit = newEntry("=1+1", { ...profiles.BLANK_PROFILE, line });
  const [header, row] = (await (await writeRoster([unit], "csv")).text()).split("\r\n");
  expect(header).toMatch(/,Short,Medium,Long,.*,Roster format$/);
  expect(row).toMatch(/^"'=1\+1",.*,5,10,15,.*,1$/);
});

it("refuses to write a roster that it could not read back", async () => {
  const units = Array<RosterEntry>(5001).fill(newEntry("Guards", profiles.BLANK_PROFILE));
  await expect(writeRoster(units, "csv")).rejects.toThrow(/5001 rows/);
});
