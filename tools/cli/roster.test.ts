import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

function roster(file: string) {
  return spawnSync(process.execPath, ["lib/cli.js", "roster", file], { encoding: "utf8" });
}

test("prints the units of a roster as people type it", () => {
  const { status, stdout } = roster("test/fixtures/rosters/typed.csv");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    units: [
      { name: "Maca veterans", figures: 24, line: { attack: "8", move: 12 } },
      { line: { missile: "bow", range: { short: 5, medium: 10, long: 15 } } },
      { line: { attack: "8", chargeAttack: "10" }, notes: "Café guard" },
      { line: { attack: "2d10" }, points: 1200 },
    ],
    problems: [],
  });
});

test.each(["en.xlsx", "cn.csv"])("reads the template %s, with the compendium's spells", (name) => {
  const { units, problems } = JSON.parse(roster(`dist/rosters/template-${name}`).stdout);
  expect(problems).toEqual([]);
  expect(units[4].spells).toMatchObject([{ effect: "missileflight" }, { effect: "swamp" }]);
});

test("exits 1 for a bad row, and for a missing file", () => {
  const folder = mkdtempSync(join(tmpdir(), "roster-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "army.csv");
  expect(roster(file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is not a file"),
  });
  writeFileSync(file, "Name,AD,AR,Hits,ML,MV\nGuards,8,7,2,11,12\nLevy,7,9,1,10,12");
  const { status, stdout } = roster(file);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    units: [{ name: "Guards" }],
    problems: [{ row: 3, column: "AD" }],
  });
});
