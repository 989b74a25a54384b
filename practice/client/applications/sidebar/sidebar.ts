import { game, ui } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import type { Data } from "../../utils.ts";
import { ApplicationV2 } from "../api/application.ts";
import { MarkupMixin } from "../api/markup-application.ts";
import { html, type Markup } from "../markup.ts";
import { say } from "../text.ts";
import type { AbstractSidebarTab } from "./sidebar-tab.ts";

const ICONS = {
  chat: "fa-comments",
  combat: "fa-shield-halved",
  scenes: "fa-map",
  actors: "fa-user",
  items: "fa-suitcase",
  journal: "fa-book-open",
  compendium: "fa-book-atlas",
  settings: "fa-gears",
};

type TabName = keyof typeof ICONS;

const TAB_NAMES = Object.keys(ICONS) as TabName[];

const tabNamed = (name: string): AbstractSidebarTab => ui[name] as AbstractSidebarTab;

/** As in Foundry, it shows one tab at a time, and starts collapsed. */
export class Sidebar extends MarkupMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "sidebar",
    tag: "aside",
    classes: ["collapsed"],
    window: { frame: false, positioned: false },
    actions: {
      toggleState(this: Sidebar): void {
        this.toggleExpanded();
      },
    },
  };

  override tabGroups = { primary: "chat" };

  get expanded(): boolean {
    return !this.classList.contains("collapsed");
  }

  markup(): Markup {
    const control = (icon: string, label: string, own: Markup): Markup =>
      html`<li>
        <button
          type="button"
          class="ui-control icon fa-solid ${icon}"
          aria-label="${label}"
          data-tooltip
          ${own}
        ></button>
      </li>`;
    const tab = (name: TabName): Markup => {
      const pressed = String(name === this.tabGroups.primary);
      return control(
        ICONS[name],
        say(name),
        html`data-action="tab" data-group="primary" data-tab="${name}" aria-pressed="${pressed}"`,
      );
    };
    return html`<nav
        id="sidebar-tabs"
        class="tabs"
        data-tooltip-direction="LEFT"
        aria-label="${say("sidebar")}"
      >
        <menu>
          ${TAB_NAMES.filter((name) => name !== "scenes" || game.user.isGM).map(tab)}
          ${control("fa-caret-right", say("collapse"), html`data-action="toggleState"`)}
        </menu>
      </nav>
      <div id="sidebar-content">
        ${TAB_NAMES.map((name) => html`<template id="${name}"></template>`)}
      </div>`;
  }

  override async _onFirstRender(): Promise<void> {
    this.element.querySelector("nav")!.addEventListener("contextmenu", (event) => {
      const name = (event.target as HTMLElement).dataset.tab;
      event.preventDefault();
      if (name) void tabNamed(name).renderPopout();
    });
    // One tab that fails to render must not take the page with it.
    await Promise.all(TAB_NAMES.map((name) => tabNamed(name).render(true).catch(reportError)));
  }

  override changeTab(tab: string, group: string, options = {}): void {
    const before = this.tabGroups.primary;
    this.expand();
    super.changeTab(tab, group, options);
    if (before === tab) return;
    tabNamed(before)._onDeactivate();
    tabNamed(tab)._onActivate();
    Hooks.callAll("changeSidebarTab", tabNamed(tab));
  }

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  toggleExpanded(expanded = !this.expanded): void {
    if (expanded === this.expanded) return;
    this.classList.toggle("collapsed", !expanded);
    Hooks.callAll("collapseSidebar", this, !expanded);
  }
}
