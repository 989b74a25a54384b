import { COMMAND_TABLE } from "../../canvas/command-table.ts";
import { t } from "../../i18n.ts";
import { onBattleChange } from "../../orders/changes.ts";
import { isHero } from "../../rules/unit/profile.ts";
import { confirm } from "../base/confirm.ts";
import type { Entry } from "../base/inputs.ts";
import { warn } from "../../orders/notify.ts";
import { MazticaActorSheet, type Update } from "../base/sheet.ts";
import { actions, part, scrollingPart, type Parts } from "../base/window.ts";
import type { SheetCommand } from "./command-view.ts";

const PAGES = ["roster", "details"];
const PARTIALS = [
  "sheets/line",
  "sheets/spells",
  "sheets/abilities",
  "sheets/adjustments",
  "ball-game/athletics",
];

function itemIdAt(button: HTMLElement): string | undefined {
  return button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
}

/** The sheet of a unit or a hero. */
export class UnitSheet extends MazticaActorSheet<ActorDoc> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["maztica-sheet"],
    position: { width: 580, height: 720 },
    actions: actions<UnitSheet>({
      turnPage(button) {
        this.page = button.dataset.page!;
        void this.render();
      },
      async command(button) {
        const command = button.dataset.command as SheetCommand;
        await this.editsSaved();
        const subject = this.editor.subjectOf(this.document);
        await this.editor.runCommand(subject, command, itemIdAt(button));
        // The sheet would cover the table on which the shot or the spell is now aimed.
        const isAimed = command !== "morale" && COMMAND_TABLE[command].aim !== "none";
        if (subject.combat && isAimed && !button.ariaDisabled) await this.minimize();
      },
      async restore() {
        await this.save({
          "system.status": { lost: 0, wounds: 0, morale: "good", burning: false },
        });
      },
      async openHand() {
        await (await import("../hand/hand-window.ts")).openHand(this.document);
      },
      async removeAdjustment(button) {
        await this.editor.removeAdjustment(
          this.editor.subjectOf(this.document),
          Number(button.dataset.index),
        );
      },
      async addSpell() {
        await this.addItem({ type: "spell", name: t("Sheet.addSpell") });
      },
      async addAbility() {
        await this.addItem({ type: "ability", name: t("Ability.add") });
      },
      openItem(button) {
        void this.document.items.get(itemIdAt(button)!)?.sheet?.render(true);
      },
      async removeItem(button) {
        const item = this.document.items.get(itemIdAt(button)!);
        if (item && (await confirm("removeSpell", { name: item.name }))) await item.delete();
      },
    }),
  };

  static override PARTS: Parts = {
    banner: part("sheets/banner"),
    commands: part("sheets/commands"),
    body: scrollingPart("sheets/actor", ...PARTIALS),
  };

  private editor!: typeof import("./actor-editor.ts");
  private page = PAGES[0];
  private shownBattle = "";

  protected override async _prepareContext(options: never): Promise<object> {
    const context = await super._prepareContext(options);
    this.editor ??= await import("./actor-editor.ts");
    const battle = await this.editor.battleView(this.document, this.isEditable);
    const { system } = this.editor.subjectOf(this.document);
    this.shownBattle = JSON.stringify(battle);
    const label = (page: string): string => t(`Sheet.Page.${page}`);
    return {
      ...context,
      ...battle,
      pages: PAGES.map((page) => ({ page, label: label(page), isOpen: `${page === this.page}` })),
      pageLabel: label(this.page),
      ...(this.page === "details"
        ? { details: this.editor.detailsView(system) }
        : { shared: this.editor.sharedControls(system), lines: this.editor.lineViews(system) }),
    };
  }

  protected override onDraw(): void {
    // Foundry disables every button for a user who may only look, but these change nothing.
    const harmless = "[data-action=turnPage], [data-action=openItem]";
    for (const button of this.element.querySelectorAll<HTMLButtonElement>(harmless)) {
      button.disabled = false;
    }
  }

  protected override onOpen(): void {
    this.untilClosed(onBattleChange(() => void this.followBattle()));
  }

  private async followBattle(): Promise<void> {
    if (!this.rendered) return;
    const battle = await this.editor.battleView(this.document, this.isEditable);
    if (JSON.stringify(battle) !== this.shownBattle) void this.render();
  }

  protected override updateFor(path: string, entry: Entry): Update | string {
    const { unit, actor, combat } = this.editor.subjectOf(this.document);
    return this.editor.editOf({ unit, img: actor.img, inBattle: Boolean(combat) }, path, entry);
  }

  /** A token keeps up with its actor's name and picture, unless it was given its own. */
  protected override async save(update: Update): Promise<void> {
    const actor = this.document;
    const token = actor.token ?? actor.prototypeToken;
    const shared: Update = {};
    if (update.name && token.name === actor.name) shared.name = update.name;
    if (update.img && token.texture.src === actor.img) shared.texture = { src: update.img };
    if (!Object.keys(shared).length) return super.save(update);
    await super.save(actor.token ? update : { ...update, prototypeToken: shared });
    await actor.token?.update(shared);
  }

  private async addItem(blank: { type: "spell" | "ability"; name: string }): Promise<void> {
    const [item] = (await this.document.createEmbeddedDocuments("Item", [blank])) ?? [];
    void item?.sheet?.render(true);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<unknown> {
    const { name, profile } = this.editor.subjectOf(this.document).unit;
    const isAbility = item.type === "ability";
    const isRefused = isAbility
      ? profile.abilities.some((ability) => ability.name === item.name)
      : !isHero(profile);
    if (!isRefused) return super._onDropItem(event, item);
    warn(t(isAbility ? "Ability.has" : "Sheet.notCaster", { name, ability: item.name }));
    return null;
  }
}

/** Wide enough for both forms side by side. */
export class KnightSheet extends UnitSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 700 } };
}

export class BuildingSheet extends UnitSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 460, height: 400 } };
}
