import { expect, it } from "vitest";
import { newEntry, type RosterEntry } from "../rules/army/roster-entry.ts";
import { BLANK_SPELL } from "../rules/magic/spell.ts";
import { BLANK_LINE, BLANK_PROFILE } from "../rules/unit/profile.ts";
import { draftOf, type DraftOptions } from "./draft.ts";
import { readSource } from "./read-source.ts";
import { writeRoster } from "./write-roster.ts";

const wizard = newEntry("Wizard", {
  ...BLANK_PROFILE,
  kind: "hero",
  figures: 1,
  calling: "wizard",
  maztican: false,
  spells: [{ ...BLANK_SPELL, name: "Fireball" }],
});
const lancers = newEntry("Lancers", {
  ...BLANK_PROFILE,
  figures: 3,
  points: 30,
  maztican: false,
  traits: ["cavalry"],
  base: { width: 1, depth: 2 },
  line: { ...BLANK_LINE, chargeAttack: "10", weapon: "lance" },
});

async function draft(source: string | File, options?: DraftOptions) {
  return draftOf(await readSource(source), options);
}

async function overwrite(source: string | File, ...entries: RosterEntry[]) {
  const units = entries.map((entry) => ({ id: entry.name, entry }));
  const { readings, problems } = await draft(source, { existing: () => units, overwrites: true });
  return { entries: readings.map(({ entry }) => entry), problems };
}

it("overwrites only what the file has", async () => {
  const text = "Name,Type,AD,AR,Hits,ML,MV\nWizard,Hero,4,9,3,,12\nLancers,Unit,8,5,3,14,18";
  expect((await overwrite(text, wizard, lancers)).entries).toEqual([
    { ...wizard, hits: 3, line: { ...wizard.line, attack: "4" } },
    { ...lancers, hits: 3, line: { ...lancers.line, attack: "8", armor: 5, morale: 14, move: 18 } },
  ]);
});

it("overwrites from two columns, which are too few for a new unit", async () => {
  const { entries, problems } = await overwrite("Name,Figures\nlancers,2\nPikes,9", lancers);
  expect(entries).toEqual([{ ...lancers, figures: 2, status: { ...lancers.status, frontage: 2 } }]);
  expect(problems[0]).toMatchObject({ row: 3, cause: "emptyCell" });
});

it("leaves no unit with more losses than figures", async () => {
  const mauled = { ...lancers, status: { ...lancers.status, lost: 2 } };
  expect(await overwrite("Name,Figures\nLancers,1", mauled)).toMatchObject({
    entries: [],
    problems: [{ cause: "lost" }],
  });
});

it("takes an export's empty cell for none", async () => {
  const file = new File([await writeRoster([wizard, lancers], "csv")], "army.csv");
  const changed = { ...lancers, spells: wizard.spells };
  expect((await overwrite(file, changed)).entries).toEqual([wizard, lancers]);
});

it("marks each guess with its words, and takes the GM's correction", async () => {
  const text = "Name,Figures,AD,AR,Hits,ML,MV,Training\nHeavy Cavalry,6,8,6,3,14,15,regular";
  const [{ key, guesses }] = (await draft(text)).readings;
  expect(guesses).toMatchObject({ cavalry: { value: true, words: "Cavalry" } });
  expect(guesses.training).toBeUndefined();
  const corrections = new Map([[key, { cavalry: false, maztican: true, kind: "hero" as const }]]);
  expect((await draft(text, { corrections })).readings).toMatchObject([
    { entry: { kind: "unit", traits: [], maztican: true, base: { depth: 1 } } },
  ]);
});

it("keeps the row of a hero that the GM makes a unit", async () => {
  const corrections = new Map([[0, { kind: "unit" as const }]]);
  expect(await draft("Name,AD,AR,Hits,ML,MV\nWarlord,8,6,3,,12", { corrections })).toMatchObject({
    readings: [{ entry: { kind: "unit", line: { morale: 11 } } }],
  });
});
