import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import metadata from "../package.json";
import { namedFiles } from "../tools/release/manifest.ts";
import manifest from "../system.json";
import { scratchFolder } from "./support/scratch.ts";

/** Packs the build and unpacks it as a project's dependency, beside only what it declares. */
function installPacked(project: string): string {
  // npm would build again as it packs, under the feet of the other tests.
  const source = scratchFolder();
  for (const path of metadata.files) cpSync(path, join(source, path), { recursive: true });
  writeFileSync(join(source, "package.json"), JSON.stringify({ ...metadata, scripts: {} }));
  const shell = process.platform === "win32";
  const tarball = execFileSync("npm", ["pack", "--silent"], { cwd: source, shell })
    .toString()
    .trim();

  const installed = join(project, "node_modules", metadata.name);
  mkdirSync(installed, { recursive: true });
  execFileSync("tar", ["-xzf", tarball, "-C", installed, "--strip-components=1"], { cwd: source });
  for (const name of Object.keys(metadata.dependencies)) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve("node_modules", name), link, "junction");
  }
  return join(installed, metadata.bin["maztica-battlesystem"]);
}

test("the packed package works outside the checkout", async () => {
  const cwd = scratchFolder();
  const command = installPacked(cwd);
  const node = (...args: string[]): string =>
    execFileSync(process.execPath, args, { cwd, encoding: "utf8" });

  mkdirSync(join(cwd, "foundry/Data"), { recursive: true });
  node(command, "install", "--data", "foundry");
  const system = join(cwd, "foundry/Data/systems", manifest.id);
  expect(namedFiles(manifest).filter((path) => !existsSync(join(system, path)))).toEqual([]);

  writeFileSync(join(cwd, "army.csv"), "Name,AD,AR,Hits,ML,MV\nSlingers,6,9,1,11,12\n");
  expect(JSON.parse(node(command, "roster", "army.csv"))).toMatchObject({
    units: [{ name: "Slingers" }],
    problems: [],
  });

  // A d4 hits on a 4 alone.
  const script = `import { attackOdds } from "${metadata.name}";
    console.log(JSON.stringify(attackOdds({ dice: 1, attackDie: "4", armor: null })));`;
  expect(JSON.parse(node("--input-type=module", "-e", script))).toEqual([0.75, 0.25]);

  cpSync("test/fixtures/scenarios/trolls.yml", join(cwd, "trolls.yml"));
  for (const scenario of ["starter", "trolls.yml"]) {
    expect(JSON.parse(node(command, "simulate", scenario, "--battles", "1")).battles).toBe(1);
  }

  // The types stand alone: no other package is here, and their own file is checked too.
  writeFileSync(
    join(cwd, "bot.mts"),
    `import { openBattle, replayBattle, type Order } from "${metadata.name}";
    const battle = openBattle("starter", { seed: 1 });
    const order: Order = { type: "wheel", unit: battle.state("a").units[0].id, degrees: 45 };
    const result = battle.give(order, { overrule: true });
    export const said: string = result.done ? result.events[0].type : result.reason;
    export const turn: number = replayBattle(battle.log()).state().battle.turn;
    // @ts-expect-error: a wheel needs its degrees.
    battle.give({ type: "wheel", unit: "macas" });
    // @ts-expect-error: there is no such level.
    battle.playStep("a", "genius");`,
  );
  const compiler = resolve("node_modules/typescript/bin/tsc");
  node(
    compiler,
    "bot.mts",
    "--strict",
    "--module",
    "nodenext",
    "--skipDefaultLibCheck",
    "--noEmit",
  );

  const table = spawn(process.execPath, [command, "--port", "0", "--no-open"], { cwd });
  const closed = once(table, "close");
  onTestFinished(async () => {
    table.kill();
    await closed;
  });
  const [printed] = await Promise.race([once(table.stdout, "data"), once(table.stderr, "data")]);
  expect(String(printed)).toContain("The practice table is at");
  const address = String(printed).match(/http\S+/)![0];
  const page = await (await fetch(address)).text();
  const needed = [...page.matchAll(/(?:src|href)="([^":]+)"/g)].map(([, path]) => path);
  expect(needed).not.toEqual([]);
  for (const path of [...needed, `systems/${manifest.id}/${manifest.esmodules[0]}`]) {
    expect((await fetch(new URL(path, address))).status, path).toBe(200);
  }
});
