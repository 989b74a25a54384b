import { game } from "../../globals.ts";
import type { Data } from "../../utils.ts";
import { DialogV2 } from "../api/dialog.ts";
import { formGroup, selectInput } from "../handlebars/form-inputs.ts";
import { html } from "../markup.ts";
import { say, typeLabel } from "../text.ts";

/** Asks for a new document's name and, where it has several, its type. */
export async function askForDocument(documentName: string, title: string): Promise<Data | null> {
  const types = Object.keys(game.system.documentTypes[documentName] ?? {});
  const choices = types.map((value) => ({ value, label: typeLabel(documentName, value) }));
  const name = html`<input type="text" id="create-name" name="name" autofocus />`;
  const type = selectInput({ id: "create-type", name: "type" }, choices);
  const content = html`${formGroup({ label: say("name"), id: "create-name", input: name })}
  ${types.length > 0 && formGroup({ label: say("type"), id: "create-type", input: type })}`;
  const answer = (await DialogV2.input({
    window: { title },
    content: content.toString(),
    ok: { label: say("create") },
  })) as { name: string; type?: string } | null;
  if (!answer) return null;
  const unnamed = answer.type ? typeLabel(documentName, answer.type) : say("unnamed");
  return { ...answer, name: answer.name.trim() || unnamed };
}
