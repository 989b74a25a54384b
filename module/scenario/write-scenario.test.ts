import { expect, test } from "vitest";
import { compendium } from "../../tools/content/bundled.ts";
import { scenarioSources } from "../../tools/content/scenario-source.ts";
import { newEntry } from "../rules/army/roster-entry.ts";
import { openingOf } from "./opening.ts";
import { parseScenarioFile } from "./parse-file.ts";
import { readScenario } from "./read-scenario.ts";
import { scenarioFileOf, scenarioText } from "./write-scenario.ts";

const NOTHING = { troops: {}, spells: [], abilities: [] };

function fileOf(state) {
  return scenarioFileOf(state, {
    name: "Saved",
    entryOf: ({ name, profile }) => newEntry(name, profile),
    translate: (name) => ({ en: name, cn: name }),
  });
}

test.each(scenarioSources())("$key, saved, opens alike with no compendium", async (source) => {
  const { state } = openingOf(source, compendium());
  const data = await parseScenarioFile(new Blob([scenarioText(fileOf(state))]));
  const again = openingOf(readScenario(data), NOTHING).state;
  const corners = ({ ground }) =>
    ground.flatMap(({ rings }) => rings.flat()).flatMap(Object.values);
  expect(again.battle).toEqual(state.battle);
  expect(again.units).toMatchObject(state.units);
  expect(again.ground).toMatchObject(state.ground.map(({ rings, ...rest }) => rest));
  expect(corners(again)).toEqual(corners(state).map((value) => expect.closeTo(value, 3)));
});

test.each([
  [{ line: { attack: "d7x" } }, "troops.troop1.line.attack", "notDice"],
  [{ line: { range: { short: 9, medium: 3 } } }, "troops.troop1.range", "notAscending"],
  [{ kind: "knight" }, "troops.troop1.knighthood", "missing"],
  [{ art: "notes.txt" }, "troops.troop1", "notPicture"],
  [{ spells: [{ level: 2 }] }, "troops.troop1", "unnamedItem"],
  [{ hits: 0 }, "troops.troop1.hits", "tooSmall"],
])("a faulty troop %j is refused with its cause", (fault, key, cause) => {
  const file = fileOf(openingOf(scenarioSources()[0], compendium()).state);
  file.troops.troop1 = { name: "Guard", ...fault };
  expect(() => openingOf(readScenario(file), NOTHING)).toThrow(
    expect.objectContaining({ key, cause }),
  );
});

function postedFile(garrison = {}, hero = {}) {
  const units = [
    { side: "a", troop: "macaRegulars", figures: 4, at: [9, 9], inside: "hut", ...garrison },
    { side: "b", troop: "plumaweaver", at: [22.6, 5], joins: "host", ...hero },
    { side: "b", troop: "macaRegulars", figures: 8, frontage: 4, at: [20, 5], id: "host" },
    { troop: "hut", at: [30, 20] },
  ];
  const sides = { a: { name: "A", home: "south" }, b: { name: "B", home: "north" } };
  return readScenario({ table: { width: 48, depth: 36 }, sides, units });
}

test("a garrison stays indoors, and a hero with its unit", () => {
  const { state } = openingOf(postedFile(), compendium());
  const { units } = openingOf(readScenario(fileOf(state)), NOTHING).state;
  expect(units[0]).toMatchObject({ x: 30, y: 20, inside: { building: "hut" } });
  expect(units[2].heroes).toEqual(["plumaweaver"]);
});

test.each([
  [{ inside: "host" }, {}, "units[0].inside"],
  [{ inside: "nowhere" }, {}, "units[0].inside"],
  [{ arrives: 2 }, {}, "units[0].inside"],
  [{}, { joins: null, inside: "hut" }, "units[1].inside"],
  [{}, { at: [40, 5] }, "units[1].joins"],
  [{}, { side: "a" }, "units[1].joins"],
])("a garrison %j and a hero %j are refused at %s", (garrison, hero, key) => {
  expect(() => openingOf(postedFile(garrison, hero), compendium())).toThrow(
    expect.objectContaining({ key }),
  );
});
