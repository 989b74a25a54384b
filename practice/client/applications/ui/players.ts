import { game } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import type { Data } from "../../utils.ts";
import { ApplicationV2 } from "../api/application.ts";
import { MarkupMixin } from "../api/markup-application.ts";
import { html, type Markup } from "../markup.ts";
import { say } from "../text.ts";

export class Players extends MarkupMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "players",
    tag: "aside",
    window: { frame: false, positioned: false },
  };

  markup(): Markup {
    const present = game.users.contents.filter(({ active }) => active);
    return html`<ol class="plain" aria-label="${say("players")}">
      ${present.map(
        ({ id, name, color }) =>
          html`<li class="player" style="--player-color: ${String(color)}">
            ${id === game.user.id ? html`<strong>${say("you", { name })}</strong>` : name}
          </li>`,
      )}
    </ol>`;
  }

  override async _onFirstRender(): Promise<void> {
    Hooks.on("userConnected", () => this.render());
  }
}
