import { SYSTEM_ID } from "../system.ts";
import { registerSheet } from "./base/sheet.ts";
import { BuildingSheet, KnightSheet, UnitSheet } from "./sheets/actor-sheet.ts";
import { SpellSheet } from "./sheets/spell-sheet.ts";
import { BattleTracker } from "./tracker/battle-tracker.ts";

/** A settings menu must name a class at start-up; this one only fetches the real window. */
class RulesTableMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await (await import("./rules-table/rules-table-window.ts")).openRulesTable();
    return this;
  }
}

/** Fetches and compiles the sheet's templates ahead, so that the first sheet opens like the rest. */
async function warmUpSheets(): Promise<void> {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  const parts = Object.values(UnitSheet.PARTS);
  const paths = parts.flatMap(({ template, templates }) => [template, ...(templates ?? [])]);
  await loadTemplates(paths);
  // Handlebars compiles a template only when it is first used.
  for (const path of paths) await renderTemplate(path, {});
}

/** The sheets, the tracker and the rules table's menu. Call it during `init`. */
export function registerApplications(): void {
  registerSheet("Actor", UnitSheet, ["unit", "hero"]);
  registerSheet("Actor", KnightSheet, ["knight"]);
  registerSheet("Actor", BuildingSheet, ["building"]);
  registerSheet("Item", SpellSheet, ["spell"]);
  Hooks.once("ready", () => void warmUpSheets());
  CONFIG.ui.combat = BattleTracker as never;
  game.settings!.registerMenu(SYSTEM_ID, "rulesTable", {
    name: "MAZTICA.RulesTable.title",
    label: "MAZTICA.RulesTable.open",
    hint: "MAZTICA.RulesTable.menuHint",
    icon: "fa-solid fa-scroll",
    type: RulesTableMenu as never,
    restricted: true,
  });
}
