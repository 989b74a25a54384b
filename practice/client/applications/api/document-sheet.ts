import type { ClientDocument } from "../../documents/document.ts";
import { game } from "../../globals.ts";
import { type Data, expandObject, getProperty, mergeObject } from "../../utils.ts";
import { notifications } from "../ui/notifications.ts";
import { FilePicker } from "../ux/file-picker.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";
import { say, typeLabel } from "../text.ts";
import { ApplicationV2 } from "./application.ts";
import type { Options, RenderOptions } from "./options.ts";

async function submitToDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
): Promise<void> {
  if (!this.isEditable) return;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
}

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!(target instanceof HTMLImageElement)) throw new Error("editImage works only on an <img>.");
  if (!this.isEditable) return;
  const current = getProperty(this.document._source, target.dataset.edit!) as string;
  const callback = (path: string): void => {
    target.src = path;
    if (this.options.form.submitOnChange) {
      this.form!.dispatchEvent(new Event("submit", { cancelable: true }));
    }
  };
  await new FilePicker({ current, callback }).browse();
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    actions: { editImage },
    form: { handler: submitToDocument },
  };

  get document(): ClientDocument {
    return this.options.document as ClientDocument;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return `${typeLabel(documentName, type)}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as string);
  }

  /** A system's compendiums are locked. */
  get isEditable(): boolean {
    if (this.document.pack) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission as string);
  }

  override _initializeApplicationOptions(given: Data): Options {
    const options = super._initializeApplicationOptions(given);
    const { uuid } = options.document as ClientDocument;
    options.uniqueId = `${this.constructor.name}-${uuid.replaceAll(".", "-")}`;
    return options;
  }

  override _canRender(): false | void {
    if (this.isVisible) return;
    notifications.warn(say("mayNotView"));
    return false;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(_options: Data): void {
    delete this.document.apps[this.id];
  }

  /** Buttons are form controls too, so they are disabled with the rest. */
  _toggleDisabled(disabled: boolean): void {
    const content = this.window.content ?? this.element;
    for (const control of this.form?.elements ?? []) {
      if (content.contains(control)) (control as HTMLInputElement).disabled = disabled;
    }
    for (const image of content.querySelectorAll("img[data-edit]")) {
      image.classList.toggle("disabled", disabled);
    }
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  _prepareSubmitData(
    event: Event,
    form: HTMLFormElement,
    data: FormDataExtended,
    more: Data = {},
  ): Data {
    const changes = mergeObject(this._processFormData(event, form, data), more);
    this.document.validate({ changes });
    return changes;
  }

  async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    changes: Data,
    options: Data = {},
  ): Promise<void> {
    await this.document.update(changes, options);
  }
}
