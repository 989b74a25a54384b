import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { SCENARIOS } from "../../module/content/catalogue.ts";
import { scoreOf } from "../../module/opponent/forecast.ts";
import { trials, trialsOf } from "../../module/opponent/simulate.ts";
import { scenarioState } from "../content/battle-state.ts";

function node(...args: string[]) {
  return spawnSync(process.execPath, args, { encoding: "utf8" });
}

const TROLLS = "test/fixtures/scenarios/trolls.yml";

const simulate = (...args: string[]) => node("lib/cli.js", "simulate", ...args);

test.each(SCENARIOS)("prints the score that the seed gives for %s", (scenario) => {
  const battles = scenario === "starter" ? 5 : 1;
  const { status, stdout } = simulate(scenario, "--battles", `${battles}`, "--seed", "7");
  const winners = [...trials(scenarioState(scenario), battles, 7)].map(({ winner }) => winner);
  const count = (side: string | null) => winners.filter((winner) => winner === side).length;
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    battles,
    wins: { a: count("a"), b: count("b") },
    draws: count(null),
  });
});

test("every thread plays at the levels given", () => {
  const { stdout } = simulate("starter", "--battles", "4", "--seed", "7", "--a", "novice");
  const series = { state: scenarioState("starter"), battles: 4, seed: 7, first: 0, stride: 1 };
  expect(JSON.parse(stdout)).toEqual(scoreOf(trialsOf({ ...series, levels: { a: "novice" } })));
  expect(JSON.parse(stdout)).not.toEqual(scoreOf(trialsOf(series)));
});

test.each([
  [["waterloo"], "starter, twoCities, firstContact"],
  [["starter", "--a", "genius"], "Allowed choices are novice, veteran, master"],
  [["package.json"], "table: A value is needed"],
  [[], "missing required argument 'scenario'"],
  [["starter", "--battles", "0"], "from 1 to 100000"],
  [["starter", "--battles", "2.5"], "from 1 to 100000"],
  [["starter", "--battles", "many"], "from 1 to 100000"],
  [["starter", "--seed", "4294967296"], "from 0 to 4294967295"],
  [["starter", "--seed", ""], "from 0 to 4294967295"],
])("refuses %j, and says why", (args, cause) => {
  expect(simulate(...args)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("plays a scenario file at the levels given, and warns of what it kept as a note", () => {
  const folder = mkdtempSync(join(tmpdir(), "maztica-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "trolls.yml");
  writeFileSync(file, readFileSync(TROLLS, "utf8").replace("Regenerates", "Whistles"));
  const levels = ["--a", "novice", "--b", "veteran"];
  const { status, stdout, stderr } = simulate(file, "--battles", "3", ...levels);
  const { battles, wins, draws } = JSON.parse(stdout);
  expect([status, battles, wins.a + wins.b + draws]).toEqual([0, 3, 3]);
  expect(stderr).toMatch(/^warning: units\[1\].roster.Traits: .*Whistles/m);
});

test("the package's main export has attackOdds", () => {
  const script = `import { attackOdds } from "maztica-battlesystem";
    console.log(JSON.stringify(attackOdds({ dice: 2, attackDie: "6", armor: null })));`;
  const odds: number[] = JSON.parse(node("--input-type=module", "-e", script).stdout);
  // attack.hits: a d6 gives no hit on 1-3, one on 4-5 and two on a 6.
  expect(odds.map((chance) => Math.round(chance * 36))).toEqual([9, 12, 10, 4, 1]);
});
