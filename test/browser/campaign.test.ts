import type { Locator, Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { battleState, order } from "./support/battle.ts";
import { expectText } from "./support/clicks.ts";
import { openTable, screenshot } from "./support/index.ts";
import type { PracticeTable } from "./support/table.ts";
import { button, closeWindow, confirm, enter, expectNotice, field } from "./support/windows.ts";

const ARMIES = {
  Legion: [
    { name: "Swordsmen", type: "unit", system: { figures: 12 } },
    { name: "Pikes", type: "unit", system: { figures: 8 } },
    { name: "Wizard", type: "hero", items: [{ name: "Fireball", type: "spell" }] },
    { name: "Store", type: "building", system: { hits: 12 } },
  ],
  Nexal: [{ name: "Macas", type: "unit", system: { figures: 9 } }],
};

describe("a campaign", () => {
  let table: PracticeTable;
  let gm: Page;
  let builder: Locator;
  let aftermath: Locator;

  async function showArmy(name: string): Promise<void> {
    await gm.evaluate(async (name) => {
      await game.system.api.openArmyBuilder(game.folders.getName(name).id);
    }, name);
    await expect.poll(() => field(builder, "Army's name").inputValue()).toBe(name);
  }

  async function deploy(name: string, { afresh = false, side = "" } = {}): Promise<void> {
    await showArmy(name);
    if (side) await builder.locator("select[name=side]").selectOption(side);
    await button(builder, "Deploy").click();
    if (afresh) await confirm(gm);
    await expectNotice(gm, `${name} is deployed`);
  }

  async function startBattle(): Promise<void> {
    await showArmy("Legion");
    await button(builder, "Set up the battle").click();
    await gm.locator("form.maztica button[type=submit]").click();
    await gm.locator("#maztica-set-up").waitFor({ state: "detached" });
    await order(gm, { type: "closeStep" });
  }

  async function hit(losses: Record<string, number>): Promise<void> {
    const { units } = await battleState(gm);
    for (const [name, hits] of Object.entries(losses)) {
      const unit = units.find((it) => it.name === name)!.id;
      await order(gm, { type: "applyHits", unit, hits, saves: false, magic: false });
    }
  }

  async function setFigures(army: string, name: string, figures: number): Promise<void> {
    await showArmy(army);
    await enter(builder.locator("tbody", { hasText: name }).locator("input"), `${figures}`);
    await expect.poll(async () => (await roster(army))[name]).toBe(figures);
  }

  async function save(army: string): Promise<void> {
    await showArmy(army);
    await button(builder, "Save survivors").click();
    await expectNotice(gm, `${army} is now its survivors`);
  }

  const endBattle = () => gm.evaluate(() => game.system.api.endBattle());

  const roster = (army: string) =>
    gm.evaluate((army) => {
      const actors = game.actors.filter(({ folder }) => folder?.name === army);
      return Object.fromEntries(actors.map(({ name, system }) => [name, system.profile.figures]));
    }, army);

  /** Each unit in the battle, as "name standing/figures". */
  async function strengths(): Promise<string[]> {
    const { units } = await battleState(gm);
    return units
      .map((it) => `${it.name} ${it.profile.figures - it.lost}/${it.profile.figures}`)
      .sort();
  }

  beforeAll(async () => {
    table = await openTable({ shared: true });
    gm = await table.join("gm");
    builder = gm.locator("#maztica-army-builder");
    aftermath = gm.locator("#maztica-aftermath");
    await gm.evaluate(async (armies) => {
      for (const [name, units] of Object.entries(armies)) {
        const { id } = await Folder.create({ name, type: "Actor" });
        await Actor.createDocuments(units.map((unit) => ({ ...unit, folder: id })));
      }
    }, ARMIES);
  });

  test("an army that changes sides takes its name along", async () => {
    await deploy("Legion", { side: "b" });
    await deploy("Legion", { side: "a", afresh: true });
    const sides = builder.locator("select[name=side] option", { hasText: "Legion" });
    await expect.poll(() => sides.evaluateAll((all) => all.map((it) => it.value))).toEqual(["a"]);
    await deploy("Nexal");
  });

  test("a fighting unit keeps its numbers and spells while its army changes", async () => {
    await gm.evaluate(async () => {
      const flags = { "maztica-battlesystem": { side: "b" } };
      const pasted = { ...canvas.scene.tokens.getName("Pikes").toObject(), flags, y: 500 };
      await canvas.scene.createEmbeddedDocuments("Token", [{ ...pasted, name: "Turncoats" }]);
    });
    await startBattle();
    await hit({ Swordsmen: 5, Pikes: 8, Store: 7, Macas: 2 });
    const before = await battleState(gm);
    await setFigures("Legion", "Swordsmen", 4);
    await gm.evaluate(async () => {
      const wizard = game.actors.getName("Wizard");
      await wizard.createEmbeddedDocuments("Item", [{ name: "Web", type: "spell" }]);
      await wizard.items.getName("Fireball").delete();
      await wizard.update({ "system.line.armor": 2 });
    });
    await table.settle();
    expect(await battleState(gm)).toEqual(before);
    await setFigures("Legion", "Swordsmen", 12);
  });

  test("saving keeps recruits, and a pasted token does not stand in for the original", async () => {
    expect(await strengths()).toContain("Turncoats 8/8");
    await endBattle();
    await closeWindow(aftermath);

    await setFigures("Nexal", "Macas", 20);
    await save("Nexal");
    expect(await roster("Nexal")).toEqual({ Macas: 18 });
    await save("Legion");
    expect(await roster("Legion")).toEqual({ Swordsmen: 7, Wizard: 1, Store: 1 });
    expect(await roster("Fallen")).toEqual({ Pikes: 8 });
    await expectText(builder, "Damage: 7 of 12 Hits");
    await screenshot(gm, "campaign-saved");

    await button(builder, "Export roster").click();
    const exporter = gm.locator("#maztica-roster-export");
    await exporter.locator("select[name=army]").selectOption("");
    await button(exporter, "Export (4)").waitFor();
    await closeWindow(exporter);
  });

  test("a second battle on the scene has only the living, and counts only its own losses", async () => {
    await deploy("Legion", { afresh: true });
    await startBattle();
    expect(await strengths()).toEqual(["Macas 18/18", "Store 1/1", "Swordsmen 7/7", "Wizard 1/1"]);
    await hit({ Swordsmen: 1, Wizard: 9 });
    await endBattle();
    await expectText(aftermath, /Swordsmen\s+7\s+1\s+6/);
    expect(await gm.evaluate(() => game.journal.contents.map(({ name }) => name).sort())).toEqual([
      "Battle log: Battlefield",
      "Battle log: Battlefield",
      "Casualty report: Battlefield",
      "Casualty report: Battlefield 2",
    ]);
  });

  test("an offer lapses when its army fights again, and the next has both battles' losses", async () => {
    await startBattle();
    await button(aftermath, "Save survivors to Legion").waitFor({ state: "detached" });
    expect(await strengths()).toEqual(["Macas 18/18", "Store 1/1", "Swordsmen 6/6"]);
    await hit({ Swordsmen: 2 });
    await gm.evaluate(async () => {
      await Scene.create({ ...canvas.scene.toObject(), name: "Duplicate", active: false });
    });
    await endBattle();
    await closeWindow(aftermath);
    await save("Legion");
    expect(await roster("Legion")).toEqual({ Swordsmen: 4, Store: 1 });
    expect(await roster("Fallen")).toEqual({ Pikes: 8, Wizard: 1 });
  });

  test("a duplicated scene counts its losses once, and leaves its spell areas behind", async () => {
    await gm.evaluate(async () => {
      const scene = game.scenes.getName("Duplicate");
      const shapes = [{ type: "circle", x: 900, y: 900, radius: 100 }];
      const flags = { "maztica-battlesystem": { area: { kind: "swamp" } } };
      await scene.createEmbeddedDocuments("Region", [{ name: "Flood", shapes, flags }]);
      await scene.view();
    });
    await startBattle();
    expect(await strengths()).toContain("Swordsmen 4/4");
    expect((await battleState(gm)).areas).toEqual([]);
  });

  test("the builder never opens on a scenario's army", async () => {
    await gm.evaluate(async () => {
      await game.folders.getName("Legion").update({ name: "Zealots" });
      await game.folders.getName("Nexal").update({ name: "Zapotecs" });
      await game.system.api.startScenario("starter");
      await game.system.api.openArmyBuilder();
    });
    expect(await field(builder, "Army's name").inputValue()).toBe("Zapotecs");
  });
});
