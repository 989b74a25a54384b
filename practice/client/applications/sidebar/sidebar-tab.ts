import { ui, game } from "../../globals.ts";
import { type Data } from "../../utils.ts";
import { ApplicationV2 } from "../api/application.ts";
import type { Options, RenderOptions } from "../api/options.ts";
import { type Phrase, say } from "../text.ts";
import type { Sidebar } from "./sidebar.ts";

const sidebar = (): Sidebar => ui.sidebar as Sidebar;

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName: string;
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  #popout?: this;

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get active(): boolean {
    return sidebar().tabGroups.primary === this.tabName;
  }

  get isPopout(): boolean {
    return this.options.classes.includes("sidebar-popout");
  }

  get popout(): this | undefined {
    return this.#popout?.rendered ? this.#popout : undefined;
  }

  override _initializeApplicationOptions(given: Data): Options {
    const options = super._initializeApplicationOptions(given);
    options.classes.push(`${this.tabName}-sidebar`);
    options.uniqueId = this.tabName;
    return options;
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const frame = await super._renderFrame(options);
    if (this.isPopout) frame.classList.remove("tab");
    else {
      Object.assign(frame.dataset, { tab: this.tabName, group: "primary" });
      frame.classList.toggle("active", this.active);
    }
    return frame;
  }

  override render(options?: boolean | RenderOptions, more?: RenderOptions): Promise<this> {
    if (this.#popout && this.#popout.state > 0) void this.#popout.render(options, more);
    return super.render(options, more);
  }

  activate(): void {
    sidebar().changeTab(this.tabName, "primary");
  }

  renderPopout(): Promise<this> {
    this.#popout ??= new (this.constructor as new (options: Data) => this)({
      id: `${this.tabName}-popout`,
      classes: ["sidebar-popout"],
      window: {
        frame: true,
        positioned: true,
        resizable: true,
        title: say(this.tabName as Phrase),
      },
      position: { left: 110, top: 60, width: 300, height: Math.min(700, innerHeight - 120) },
    });
    return this.#popout.render({ force: true });
  }

  _onActivate(): void {}
  _onDeactivate(): void {}
}
