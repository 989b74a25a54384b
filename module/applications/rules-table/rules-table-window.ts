import { openRule } from "../../chat/rule-links.ts";
import { t } from "../../i18n.ts";
import { onBattleChange } from "../../orders/changes.ts";
import { currentRules, saveRules } from "../../orders/rules-setting.ts";
import type { RuleId } from "../../rules/rule-ids.ts";
import {
  DEFAULT_RULES,
  type HouseRules,
  type SettingKey,
} from "../../rules/house-rules/house-rules.ts";
import { confirm } from "../base/confirm.ts";
import { inform, warn } from "../../orders/notify.ts";
import { takeFile } from "../base/inputs.ts";
import {
  actions,
  MazticaWindow,
  part,
  scrollingPart,
  showWindow,
  type Parts,
} from "../base/window.ts";
import { changedKeys, ruleGroups } from "./rules-table-view.ts";
import { readTableFile, writeTableFile } from "./table-file.ts";

/** The GM's corrections to the house defaults. Each edit is saved as it is made. */
class RulesTableWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    window: { title: "MAZTICA.RulesTable.title", icon: "fa-solid fa-scroll", resizable: true },
    position: { width: 620, height: 700 },
    form: { handler: async (): Promise<void> => {} },
    actions: actions<RulesTableWindow>({
      openRule(button) {
        void openRule(button.dataset.rule as RuleId);
      },
      async resetOne(button) {
        const key = button.dataset.key as SettingKey;
        await this.inTurn(() => this.change(key, DEFAULT_RULES[key]));
      },
      async resetAll() {
        if (await confirm("resetRules")) await saveRules({});
      },
      async exportTable() {
        await this.editsSaved();
        const text = writeTableFile(currentRules());
        foundry.utils.saveDataToFile(text, "application/json", "maztica-rules-table.json");
      },
      chooseFile() {
        this.element.querySelector<HTMLInputElement>("[type=file]")!.click();
      },
    }),
  };

  static override PARTS: Parts = {
    banner: part("rules-table/banner"),
    table: scrollingPart("rules-table/table"),
    footer: part("rules-table/footer"),
  };

  private shown?: HouseRules;

  protected override async _prepareContext(): Promise<object> {
    const rules = (this.shown = currentRules());
    return { groups: ruleGroups(rules), changed: changedKeys(rules, DEFAULT_RULES).length };
  }

  protected override onDraw(): void {
    const search = this.element.querySelector<HTMLInputElement>("[type=search]")!;
    search.oninput = () => this.filter(search.value);
    this.filter(search.value);
  }

  protected override onOpen(): void {
    this.untilClosed(
      onBattleChange(() => {
        if (changedKeys(currentRules(), this.shown!).length) void this.render();
      }),
    );
  }

  protected override _onChangeForm(_form: unknown, event: Event): void {
    const input = event.target as HTMLInputElement;
    const file = takeFile(input);
    if (file) void this.import(file);
    if (input.name) this.takeEdit(input, (entry) => this.change(input.name as SettingKey, entry));
  }

  private filter(words: string): void {
    for (const group of this.element.querySelectorAll("fieldset")) {
      group.hidden = !group.textContent?.toLowerCase().includes(words.trim().toLowerCase());
    }
  }

  private async change(key: SettingKey, value: unknown): Promise<void> {
    try {
      await saveRules({ ...currentRules(), [key]: value });
    } catch (error) {
      warn(t("Input.kept", { problem: (error as Error).message }));
    }
  }

  private async import(file: File): Promise<void> {
    try {
      const rules = await readTableFile(file);
      const count = String(changedKeys(rules, currentRules()).length);
      if (!(await confirm("importRules", { name: file.name, count }))) return;
      await saveRules(rules);
      inform(t("RulesTable.imported", { name: file.name }));
    } catch (error) {
      warn(t("RulesTable.notImported", { name: file.name, problem: (error as Error).message }));
    }
  }
}

export async function openRulesTable(): Promise<void> {
  if (game.user!.isGM) await showWindow("maztica-rules-table", RulesTableWindow);
}
