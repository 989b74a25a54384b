import type { DataField } from "../../data/data-field.ts";
import { game } from "../../globals.ts";
import type { SettingConfig } from "../../settings.ts";
import type { Data } from "../../utils.ts";
import { ApplicationV2 } from "../api/application.ts";
import { MarkupMixin } from "../api/markup-application.ts";
import { fieldInput } from "../handlebars/field-inputs.ts";
import { formGroup, readChoices, selectInput } from "../handlebars/form-inputs.ts";
import { attributes, html, type Markup } from "../markup.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";
import { localize, say } from "../text.ts";

function inputFor({ namespace, key, type, choices, range }: SettingConfig, name: string): Markup {
  const value = game.settings.get(namespace, key);
  const common = { name, id: `setting-${name}` };
  if (typeof type === "object") {
    return fieldInput(type as DataField, { ...common, value, localize: true });
  }
  if (choices) {
    const all = { ...common, "data-dtype": type === Number && "Number" };
    return selectInput(all, readChoices(choices), { selected: value, localize: true });
  }
  const own =
    type === Boolean
      ? { type: "checkbox", checked: value }
      : { type: type === Number ? "number" : "text", value, ...(range as Data) };
  return html`<input ${attributes({ ...common, ...own })} />`;
}

async function save(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Promise<void> {
  let reload = false;
  for (const [name, value] of Object.entries(data.object)) {
    const { namespace, key, requiresReload = false } = game.settings.settings.get(name)!;
    if (game.settings.get(namespace, key) === value) continue;
    await game.settings.set(namespace, key, value);
    reload ||= requiresReload;
  }
  if (reload) location.reload();
}

function openSubmenu(_event: Event, target: HTMLElement): unknown {
  return new (game.settings.menus.get(target.dataset.key!)!.type)().render(true);
}

export class SettingsConfig extends MarkupMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: { icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    position: { width: 600 },
    form: { handler: save, closeOnSubmit: true },
    actions: { openSubmenu },
  };

  override get title(): string {
    return say("configureSettings");
  }

  markup(): Markup {
    const { isGM } = game.user;
    const menus = [...game.settings.menus]
      .filter(([, { restricted }]) => isGM || !restricted)
      .map(([key, { name, label, hint, icon }]) => {
        const input = html`<button type="button" data-action="openSubmenu" data-key="${key}">
          <i class="${icon}" inert aria-hidden="true"></i><span>${localize(label)}</span>
        </button>`;
        return formGroup({ label: localize(name), hint: localize(hint), input });
      });
    const settings = [...game.settings.settings]
      .filter(
        ([, { config, scope, namespace }]) =>
          config && namespace !== "core" && (isGM || scope !== "world"),
      )
      .map(([name, setting]) => {
        const words = { label: localize(setting.name), hint: localize(setting.hint) };
        return formGroup({ ...words, id: `setting-${name}`, input: inputFor(setting, name) });
      });
    return html`<div class="standard-form scrollable">
        ${menus}${settings}
        ${menus.length + settings.length === 0 && html`<p class="hint">${say("nothingHere")}</p>`}
      </div>
      <footer class="form-footer">
        <button type="submit">
          <i class="fa-solid fa-floppy-disk" inert aria-hidden="true"></i>${say("saveChanges")}
        </button>
      </footer>`;
  }
}
