import { expect, test } from "vitest";
import { compendium } from "../../tools/content/bundled.ts";
import { draftOf } from "./draft.ts";
import { readSource, sheetSource } from "./read-source.ts";

const HEADINGS = ["Name", "Figures", "AD", "AR", "Hits", "ML", "MV", "Range", "Crew"];

function read(name, range = "", crew = "", options = {}) {
  const rows = [HEADINGS, [name, "2", "2d12", "8", "4", "12", "3", range, crew]];
  return draftOf(sheetSource({ rows }), options).readings[0];
}

test.each([
  ["Heavy Catapults (2)", "catapult"],
  ["Ballistae", "ballista"],
  ["弩炮", "ballista"],
])("%s work as the compendium's do, by a marked guess", (name, key) => {
  const { missile, range, leastRange, reload, crew, indirect } =
    compendium().troops[key].profile.line;
  const { entry, guesses } = read(name);
  expect(entry.line).toMatchObject({ missile, range, leastRange, reload, crew, indirect });
  expect(entry.line.missileAttack).toBe("2d12");
  expect(guesses.machine).toMatchObject({ value: key, words: expect.any(String) });
});

test("what a machine's row states stays, and the GM can undo the guess", () => {
  expect(read("Catapult", "4/6/8", "6").entry.line).toMatchObject({ leastRange: 2, crew: 6 });
  const corrections = new Map([[0, { machine: "none" }]]);
  expect(read("Catapult", "4/6/8", "", { corrections }).entry.line.crew).toBe(0);
  expect(read("Catapult guards").entry.line).toMatchObject({ missile: "none", crew: 0 });
});

test("a ballista's stat block shoots", async () => {
  const block =
    "Ballista\nARMOR CLASS: 7\nMOVEMENT: 3\nHIT DICE: 4\nTHAC0: 12\nDAMAGE/ATTACK: 3d6\nMORALE: 12";
  const [{ entry }] = draftOf(await readSource(block)).readings;
  expect(entry.line).toMatchObject({ missile: "siege", crew: 2, range: { long: 28 } });
  expect(entry.line.missileAttack).not.toBe("");
});
