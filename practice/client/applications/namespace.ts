import { strict } from "../strict.ts";
import { ApplicationV2, instances } from "./api/application.ts";
import { DialogV2 } from "./api/dialog.ts";
import { DocumentSheetV2 } from "./api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-application.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./handlebars/templates.ts";
import { ActorSheetV2 } from "./sheets/actor-sheet.ts";
import { ItemSheetV2 } from "./sheets/item-sheet.ts";
import { DocumentSheetConfig } from "./sheets/sheet-config.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { enrichHTML } from "./ux/content-links.ts";
import { getDragEventData } from "./ux/drag-data.ts";
import { FilePicker } from "./ux/file-picker.ts";
import { FormDataExtended } from "./ux/form-data-extended.ts";

const within = <T extends object>(path: string, members: T): T =>
  strict(`foundry.applications.${path}`, members);

const editor = { enrichHTML, getDragEventData };
const TextEditor = within("ux.TextEditor", {
  ...editor,
  implementation: within("ux.TextEditor.implementation", editor),
});

export const applications: object = strict("foundry.applications", {
  instances,
  api: within("api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
  apps: within("apps", {
    FilePicker,
    DocumentSheetConfig: within("apps.DocumentSheetConfig", DocumentSheetConfig),
  }),
  handlebars: within("handlebars", { getTemplate, loadTemplates, renderTemplate }),
  sheets: within("sheets", { ActorSheetV2, ItemSheetV2 }),
  sidebar: within("sidebar", { tabs: within("sidebar.tabs", { CombatTracker }) }),
  ux: within("ux", { FormDataExtended, TextEditor }),
});
