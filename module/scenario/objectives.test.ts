import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { compendium } from "../../tools/content/bundled.ts";
import { briefingHtml } from "../content/briefing.ts";
import { openingOf } from "./opening.ts";
import { readScenario } from "./read-scenario.ts";

const FILE = parse(readFileSync("test/fixtures/scenarios/trolls.yml", "utf8"));

function open(...objectives) {
  const scenario = readScenario({ ...FILE, objectives });
  return { scenario, ...openingOf(scenario, compendium(), (key) => `id-${key}`) };
}

test("a file's objectives get their ids and sides, and a line each in the briefing", () => {
  const { scenario, state } = open({ kind: "kill", unit: "trolls", wins: true }, { kind: "break" });
  expect(state.battle.objectives).toMatchObject([
    { side: "a", unit: "id-trolls", score: 1 },
    { side: null, share: 50 },
  ]);
  const pieces = state.units.map(({ name }) => ({ name: { en: name } }));
  const briefing = briefingHtml({ scenario, state, pieces }, "en");
  expect(briefing).toContain("Both sides: Hold Knoll (worth 1)");
  expect(briefing).toContain("Lake: Destroy Trolls (decisive; worth 1)");
  expect(briefing).toContain("or meet a decisive objective");
  expect(briefingHtml({ ...open({ kind: "break" }), pieces }, "en")).not.toContain("decisive");
});

test.each([
  [{ kind: "win" }, 'kind: "win" is not one of: hold, leave, keep, kill, break, captives.'],
  [{ kind: "keep", unit: "chief" }, "unit: No unit has the id “chief”."],
  [{ kind: "leave", side: "a" }, "edge: A value is needed."],
  [{ kind: "break", share: 150 }, "share: It is 150, and can be at most 100."],
  [{ kind: "break", share: 0.5 }, "share: 0.5 is not a whole number."],
  [{ kind: "captives", wins: true }, "wins: There is no such key."],
])("%j is refused with its cause", (objective, message) => {
  expect(() => open(objective)).toThrow(`objectives[0].${message}`);
});
