import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { compendium } from "../../tools/content/bundled.ts";
import { openingOf } from "./opening.ts";
import { parseScenarioFile } from "./parse-file.ts";
import { readScenario } from "./read-scenario.ts";

const TEXT = readFileSync("test/fixtures/scenarios/trolls.yml", "utf8");
const FILE = parse(TEXT);
const [MACAS, TROLLS] = FILE.units;

const open = (file) => openingOf(readScenario(file), compendium());
const withUnit = (unit) => ({ ...FILE, units: [MACAS, TROLLS, unit] });
const macas = (keys) => withUnit({ ...MACAS, id: "more", ...keys });
const row = (cells, keys = {}) =>
  withUnit({ side: "b", at: [5, 5], roster: { ...TROLLS.roster, ...cells }, ...keys });

test("a short file opens as written, with a trait as an ability", () => {
  const { state, warnings } = open(FILE);
  expect(state.battle).toMatchObject({ groundToHold: ["knoll"], step: "deployment" });
  expect(state.table).toMatchObject({ x: 24, y: 18, width: 48, depth: 36 });
  expect(state.units).toMatchObject([
    { id: "macas", side: "a", x: 24, y: 31, facing: 180, frontage: 8, profile: { figures: 24 } },
    { id: "trolls", name: "Trolls", side: "b", x: 24, y: 5, facing: 0 },
  ]);
  expect(state.units[1].profile).toMatchObject({
    figures: 6,
    hits: 4,
    traits: [],
    abilities: [{ name: "Regeneration" }],
    line: { attack: "12", armor: 7, morale: 13, move: 12 },
  });
  expect(warnings).toEqual([]);
});

test("an unknown trait is a note and a warning", () => {
  const { state, warnings } = open(row({ Traits: "Whistles" }));
  expect(state.units[2].profile.notes).toBe("Whistles");
  expect(warnings.map(({ key }) => key)).toEqual(["units[2].roster.Traits"]);
});

test("a text can be plain, a number, or in one language; an empty key is left out", () => {
  const sides = { a: { name: 1519, home: "south" }, b: { name: { cn: "山丘" }, home: "north" } };
  const { battle, ground } = open({ ...FILE, sides, ground: null }).state;
  expect([battle.sides.a.name, battle.sides.b.name, ground]).toEqual(["1519", "山丘", []]);
});

test("units without an id get one that no other has", () => {
  const hut = { troop: "hut", at: [2, 2] };
  const { units } = open({ ...FILE, units: [hut, hut, { ...MACAS, id: "hut2" }, TROLLS] }).state;
  expect(units.map(({ id }) => id)).toEqual(["hut", "hut3", "hut2", "trolls"]);
});

test("a row takes its unit's name and figures, and spells by name", () => {
  const { Name, Figures, ...ratings } = TROLLS.roster;
  const unit = { side: "b", at: [5, 5], name: Name, figures: Figures + 3, roster: ratings };
  expect(open(withUnit(unit)).state.units[2]).toMatchObject({
    name: Name,
    profile: { figures: 9 },
  });
  const mage = row({
    Name: "Mage",
    Type: "hero",
    Figures: 1,
    Spells: ["Fireball", "Cone of Cold"],
  });
  expect(open(mage).state.units[2].profile.spells).toMatchObject([
    { id: "spell1", name: "Fireball" },
    { id: "spell2", name: "Cone of Cold" },
  ]);
});

test.each([
  [[], "That is not a scenario"],
  [{ format: 2, hexes: true }, "format: A newer"],
  [{ ...FILE, table: undefined }, "table: A value is needed"],
  [{ ...FILE, table: { width: "48in", depth: 36 } }, 'table.width: "48in" is not a number'],
  [{ ...FILE, turns: 3 }, "turns: There is no such key"],
  [{ ...FILE, ground: [] }, "ground: It must be keys with values"],
  [{ ...FILE, ground: { bog: { outline: [[1, 1]] } } }, "ground.bog.outline: It needs at least 3"],
  [{ ...FILE, units: [MACAS] }, "units: Side b needs"],
  [{ ...FILE, units: Array(1e6) }, "units: It can have at most 1000 entries"],
  [macas({ id: "macas" }), "units[2].id: An earlier unit"],
  [macas({ side: "c" }), 'units[2].side: "c" is not one of: a, b.'],
  [macas({ side: undefined }), "units[2].side: A value is needed"],
  [macas({ troop: "constructor" }), 'units[2].troop: "constructor" is not one of: '],
  [macas({ troop: undefined }), "units[2]: A unit needs either"],
  [macas({ roster: TROLLS.roster }), "units[2]: A unit needs either"],
  [macas({ at: [50, 5] }), "units[2].at: That is off the table"],
  [macas({ at: "5, 5" }), "units[2].at: It must be two numbers"],
  [macas({ at: [NaN, 5] }), "units[2].at[0]: NaN is not a number"],
  [macas({ figures: 2.5 }), "units[2].figures: 2.5 is not a whole number"],
  [macas({ frontage: 25 }), "units[2].frontage: It is 25, and can be at most 24"],
  [macas({ troop: "wizard" }), "units[2].figures: It is 24, and can be at most 1"],
  [macas({ form: "animal" }), "units[2].form: This unit has no animal form"],
  [{ ...macas({ arrives: 4 }), turnLimit: 3 }, "units[2].arrives: That is after the last turn"],
  [row({ AD: 7 }), "units[2].roster.AD: "],
  [row({ Hits: null }), "units[2].roster.Hits: "],
  [row({}, { roster: { Colour: "red" } }), "units[2].roster: This row describes no unit"],
])("a bad file is refused with its key and cause (%#)", (file, message) => {
  expect(() => open(file)).toThrow(message);
});

test("a row's problem can be told in Chinese", async () => {
  const error = await Promise.resolve(row({ AD: 7 }))
    .then(open)
    .catch((thrown) => thrown);
  expect(error.messageIn("cn")).toMatch(/^units\[2\]\.roster\.AD: .*\p{Script=Han}/u);
});

test.each([
  ["YAML from Windows", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["JSON with tabs", JSON.stringify(FILE, null, "\t")],
])("%s reads like a clean file", async (_name, bytes) => {
  expect(await parseScenarioFile(new Blob([bytes]))).toEqual(FILE);
});

test.each([
  ["larger than 1 MB", " ".repeat(2 ** 20 + 1)],
  ["not UTF-8", Buffer.from("name: Cortés", "latin1")],
  ["line 2", "table: 1\n\tsides: 2"],
  ["“knoll” is given twice", "ground: { knoll: 1, knoll: 2 }"],
])("a file is refused: %s", async (cause, bytes) => {
  await expect(parseScenarioFile(new Blob([bytes]))).rejects.toThrow(cause);
});
