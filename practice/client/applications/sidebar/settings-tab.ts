import { game } from "../../globals.ts";
import type { Data } from "../../utils.ts";
import { MarkupMixin } from "../api/markup-application.ts";
import { formGroup, readChoices, selectInput } from "../handlebars/form-inputs.ts";
import { html, type Markup, textButton } from "../markup.ts";
import { chooseTheme, currentTheme } from "../ui/theme.ts";
import { say } from "../text.ts";
import { SettingsConfig } from "./settings-config.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const GESTURES = ["helpPan", "helpSelect", "helpTurn", "helpTarget", "helpPopout"] as const;

function addressAs(userId: string): string {
  const address = new URL(location.href);
  address.searchParams.set("user", userId);
  return address.href;
}

async function chooseLanguage(language: string): Promise<void> {
  await game.settings.set("core", "language", language);
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  location.reload();
}

export class Settings extends MarkupMixin(AbstractSidebarTab) {
  static override tabName = "settings";
  static override DEFAULT_OPTIONS: Data = {
    actions: { configure: () => new SettingsConfig().render(true) },
  };

  markup(): Markup {
    const picker = (name: "theme" | "language", choices: object, selected: string): Markup => {
      const id = `${this.id}-${name}`;
      const input = selectInput({ id, name }, readChoices(choices), { selected });
      return formGroup({ label: say(name), id, input });
    };
    const languages = [...game.system.languages].map(({ lang, name }) => ({
      value: lang,
      label: name,
    }));
    return html`<div class="standard-form scrollable">
      <section class="info">
        <h2>${game.system.title}</h2>
        <p class="hint">${say("about", { version: game.system.version })}</p>
      </section>
      <section class="settings standard-form">
        <h4 class="divider">${say("settings")}</h4>
        ${textButton("configure", "fa-gears", say("configureSettings"))}
        ${picker("theme", { dark: say("dark"), light: say("light") }, currentTheme())}
        ${picker("language", languages, game.i18n.lang)}
      </section>
      <section class="access standard-form">
        <h4 class="divider">${say("joinAs")}</h4>
        ${game.users.contents
          .filter(({ id }) => id !== game.user.id)
          .map(
            ({ id, name }) =>
              html`<a class="button" href="${addressAs(id)}" target="_blank">
                <i class="fa-solid fa-arrow-up-right-from-square" inert aria-hidden="true"></i
                >${name}
              </a>`,
          )}
      </section>
      <section class="documentation">
        <h4 class="divider">${say("controls")}</h4>
        ${GESTURES.map((gesture) => html`<p class="hint">${say(gesture)}</p>`)}
      </section>
    </div>`;
  }

  override async _onRender(): Promise<void> {
    this.element.onchange = (event) => {
      const { name, value } = event.target as HTMLSelectElement;
      if (name === "theme") chooseTheme(value);
      if (name === "language") void chooseLanguage(value);
    };
  }
}
