import { canvas } from "../../canvas/canvas.ts";
import { game } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import type { Data } from "../../utils.ts";
import { ApplicationV2 } from "../api/application.ts";
import { MarkupMixin } from "../api/markup-application.ts";
import type { RenderOptions } from "../api/options.ts";
import { attributes, html, type Markup } from "../markup.ts";
import { localize, type Phrase, say } from "../text.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order: number;
  visible?: boolean;
  button?: boolean;
  toggle?: boolean;
  active?: boolean;
  onChange?: (event: Event, active: boolean) => void;
}

interface Control extends Tool {
  tools: Record<string, Tool>;
  activeTool: string;
}

function tools(
  ...rows: [name: string, title: Phrase, icon: string, more?: Partial<Tool>][]
): Control["tools"] {
  return Object.fromEntries(
    rows.map(([name, title, icon, more], index) => [
      name,
      { name, title: say(title), icon: `fa-solid ${icon}`, order: index + 1, ...more },
    ]),
  );
}

function coreControls(): Record<string, Control> {
  const { tokens, regions } = tools(
    ["tokens", "tokenControls", "fa-user-large"],
    ["regions", "regionControls", "fa-shapes", { visible: game.user.isGM }],
  );
  return {
    tokens: {
      ...tokens,
      activeTool: "select",
      tools: tools(
        ["select", "selectTokens", "fa-expand"],
        ["target", "selectTargets", "fa-bullseye"],
      ),
    },
    regions: {
      ...regions,
      activeTool: "select",
      tools: tools(
        ["select", "selectRegions", "fa-expand"],
        ["rectangle", "drawRectangle", "fa-square"],
        ["ellipse", "drawEllipse", "fa-circle"],
        ["polygon", "drawPolygon", "fa-draw-polygon"],
      ),
    },
  };
}

export class SceneControls extends MarkupMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "scene-controls",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: {
      control(this: SceneControls, event: Event, target: HTMLElement): unknown {
        return this.activate({ event, control: target.dataset.control });
      },
      tool(this: SceneControls, event: Event, target: HTMLElement): unknown {
        return this.activate({ event, tool: target.dataset.tool });
      },
    },
  };

  controls: Record<string, Control> = {};
  #control = "tokens";

  get control(): Control {
    return this.controls[this.#control];
  }

  get tool(): Tool {
    return this.control.tools[this.control.activeTool];
  }

  /** As in Foundry, the hook runs once, and again only on `render({reset: true})`. */
  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (!options.isFirstRender && !options.reset) return;
    this.controls = coreControls();
    Hooks.callAll("getSceneControlButtons", this.controls);
  }

  async activate(change: { event?: Event; control?: string; tool?: string }): Promise<void> {
    const { event = new Event("change"), control = this.#control } = change;
    if (control !== this.#control) {
      this.control.onChange?.(event, false);
      this.#control = control;
      canvas.activateLayer(control);
      this.control.onChange?.(event, true);
    }
    const tool = change.tool && this.control.tools[change.tool];
    if (tool) {
      if (tool.toggle) tool.active = !tool.active;
      else if (!tool.button) this.control.activeTool = tool.name;
      tool.onChange?.(event, !tool.toggle || tool.active === true);
    }
    await this.render();
  }

  markup(): Markup {
    const menu = (kind: string, entries: Record<string, Tool>, chosen: string): Markup[] =>
      Object.values(entries)
        .filter(({ visible }) => visible !== false)
        .sort((a, b) => a.order - b.order)
        .map(({ name, title, icon, button, toggle, active }) => {
          const state = {
            [`data-${kind}`]: name,
            "aria-label": localize(title),
            "aria-pressed": !button && String(toggle ? active === true : name === chosen),
          };
          return html`<li>
            <button
              type="button"
              class="control ui-control icon ${icon}"
              data-action="${kind}"
              data-tooltip
              ${attributes(state)}
            ></button>
          </li>`;
        });
    return html`<menu id="scene-controls-layers" data-tooltip-direction="RIGHT">
        ${menu("control", this.controls, this.#control)}
      </menu>
      <menu id="scene-controls-tools" data-tooltip-direction="RIGHT">
        ${menu("tool", this.control.tools, this.control.activeTool)}
      </menu>`;
  }
}
