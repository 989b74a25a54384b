import type { RegionBehavior, RegionDocument } from "../../documents/region.ts";
import { game } from "../../globals.ts";
import type { Data } from "../../utils.ts";
import { DialogV2 } from "../api/dialog.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { MarkupMixin } from "../api/markup-application.ts";
import { fieldGroup } from "../handlebars/field-inputs.ts";
import { formGroup, selectInput } from "../handlebars/form-inputs.ts";
import { html, iconButton, type Markup, textButton } from "../markup.ts";
import { say, typeLabel } from "../text.ts";

const FORM = {
  position: { width: 480 },
  window: { contentClasses: ["standard-form"] },
  form: { closeOnSubmit: true },
};

function footer(label: string): Markup {
  return html`<footer class="form-footer">
    <button type="submit">
      <i class="fa-solid fa-floppy-disk" inert aria-hidden="true"></i><span>${label}</span>
    </button>
  </footer>`;
}

async function addBehavior(this: RegionConfig): Promise<void> {
  const choices = Object.keys(game.system.documentTypes.RegionBehavior ?? {}).map((value) => ({
    value,
    label: typeLabel("RegionBehavior", value),
  }));
  const input = selectInput({ name: "type", id: "behavior-type" }, choices);
  const answer = await DialogV2.input({
    window: { title: say("addBehavior") },
    content: formGroup({ label: say("type"), id: "behavior-type", input }).toString(),
    ok: { label: say("create") },
  });
  if (!answer) return;
  const { type } = answer as { type: string };
  const data = { type, name: typeLabel("RegionBehavior", type) };
  await this.submit();
  const [behavior] = await this.document.createEmbeddedDocuments("RegionBehavior", [data]);
  await behavior?.sheet?.render(true);
}

function behaviorAt(sheet: RegionConfig, target: HTMLElement): RegionBehavior {
  return (sheet.document as RegionDocument).behaviors.get(
    target.closest("li")!.dataset.behaviorId,
  )!;
}

export class RegionConfig extends MarkupMixin(DocumentSheetV2) {
  static override DEFAULT_OPTIONS: Data = {
    ...FORM,
    classes: ["region-config"],
    actions: {
      addBehavior,
      editBehavior(this: RegionConfig, _event: Event, target: HTMLElement): unknown {
        return behaviorAt(this, target).sheet?.render(true);
      },
      deleteBehavior(this: RegionConfig, _event: Event, target: HTMLElement): unknown {
        return behaviorAt(this, target).delete();
      },
    },
  };

  override get title(): string {
    return `${say("region")}: ${this.document.name}`;
  }

  markup(): Markup {
    const { _source: source, schema, behaviors } = this.document as RegionDocument;
    const group = (name: "name" | "color" | "visibility", more: Data = {}): Markup =>
      fieldGroup(schema.fields[name], {
        value: source[name],
        label: say(name),
        hint: "",
        rootId: this.id,
        ...more,
      });
    const choices = { 0: say("onRegionLayer"), 1: say("alwaysForGM"), 2: say("alwaysForAll") };
    return html`${group("name")} ${group("color")} ${group("visibility", { choices })}
      <fieldset>
        <legend>${say("behaviors")}</legend>
        <ol class="plain-list">
          ${behaviors.contents.map(
            ({ id, name }) =>
              html`<li class="region-behavior" data-behavior-id="${id}">
                <span>${name}</span>
                ${iconButton("editBehavior", "fa-pen-to-square", say("edit", { name }))}
                ${iconButton("deleteBehavior", "fa-trash", say("delete", { name }))}
              </li>`,
          )}
        </ol>
        ${textButton("addBehavior", "fa-plus", say("addBehavior"))}
      </fieldset>
      ${footer(say("updateRegion"))}`;
  }
}

export class RegionBehaviorConfig extends MarkupMixin(DocumentSheetV2) {
  static override DEFAULT_OPTIONS: Data = { ...FORM, classes: ["region-behavior-config"] };

  markup(): Markup {
    const { name, disabled, schema, typeModel, type } = this.document as RegionBehavior;
    const system = typeModel!;
    const rootId = this.id;
    return html`${fieldGroup(schema.fields.name, { value: name, label: say("name"), hint: "", rootId })}
      ${fieldGroup(schema.fields.disabled, { value: disabled, label: say("disabled"), hint: "", rootId })}
      <fieldset>
        <legend>${typeLabel("RegionBehavior", type)}</legend>
        ${Object.entries(system.schema.fields).map(([key, field]) =>
          fieldGroup(field, {
            name: `system.${key}`,
            value: system._source[key],
            localize: true,
            rootId,
          }),
        )}
      </fieldset>
      ${footer(say("updateBehavior"))}`;
  }
}
