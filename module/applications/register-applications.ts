import { keepFocusedKeys } from "./base/focused-keys.ts";
import { registerMenu } from "./base/menu.ts";
import { registerSheet } from "./base/sheet.ts";
import { AbilitySheet } from "./sheets/ability-sheet.ts";
import { BuildingSheet, KnightSheet, UnitSheet } from "./sheets/actor-sheet.ts";
import { SpellSheet } from "./sheets/spell-sheet.ts";
import { BattleTracker } from "./tracker/battle-tracker.ts";
import { registerTrackerWindow } from "./tracker/tracker-window.ts";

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
  registerSheet("Item", AbilitySheet, ["ability"]);
  Hooks.once("ready", () => void warmUpSheets());
  keepFocusedKeys();
  CONFIG.ui.combat = BattleTracker as never;
  registerTrackerWindow();
  registerMenu("rulesTable", {
    strings: "RulesTable",
    icon: "fa-solid fa-scroll",
    restricted: true,
    open: async () => (await import("./rules-table/rules-table-window.ts")).openRulesTable(),
  });
}
