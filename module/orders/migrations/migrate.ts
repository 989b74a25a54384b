import { FORMAT, worldFormat } from "../../data/migrations/format.ts";
import type { AnyDocument } from "../documents.ts";
import { isEmpty, settingEdit, updateEdit, type Edit } from "../queue/edits.ts";
import { outstanding, stands } from "../queue/progress.ts";
import { writeEdits } from "../queue/writes.ts";
import { readSetting, writeSetting } from "../../data/settings.ts";
import type { Documents, Step } from "./step.ts";

const tokens = () => game.scenes!.contents.flatMap((scene) => scene.tokens.contents);
const tokenActors = () => tokens().flatMap((it) => (!it.actorLink && it.actor) || []);

/** An unlinked token shows its actor's values, so it comes later and gets only what it still lacks. */
const DOCUMENTS: [keyof Documents, () => AnyDocument[]][] = [
  ["Folder", () => game.folders!.contents],
  ["Actor", () => game.actors!.contents],
  ["Item", () => [game.items!, ...game.actors!.map((it) => it.items)].flatMap((it) => it.contents)],
  ["Actor", tokenActors],
  ["Item", () => tokenActors().flatMap((it) => it.items.contents)],
  ["Scene", () => game.scenes!.contents],
  ["Token", tokens],
  ["Region", () => game.scenes!.contents.flatMap((it) => it.regions.contents)],
  ["Combat", () => game.combats!.contents],
  ["Combatant", () => game.combats!.contents.flatMap((it) => it.combatants.contents)],
  ["ChatMessage", () => game.messages!.contents],
];

/** Each batch is worked out only once the one before it is written. */
function* batchesOf({ documents, settings = {}, edits }: Step): Generator<Edit[]> {
  for (const [name, list] of DOCUMENTS) {
    const change = documents?.[name];
    if (change) yield list().map((it) => updateEdit(it, change(it as never) ?? {}));
  }
  yield Object.entries(settings).map(([key, change]) => settingEdit(key, change(readSetting(key))));
  if (edits) yield edits();
}

/** Brings the world to this release's format, for as long as `mayWrite`. Throws if a write fails. */
export async function migrate(steps: readonly Step[], mayWrite: () => boolean): Promise<void> {
  // A world with no stamp is new, and has nothing to convert.
  const from = worldFormat();
  for (let format = from ? from + 1 : FORMAT; format <= FORMAT; format++) {
    for (const step of steps.filter((it) => from && it.format === format)) {
      for (const batch of batchesOf(step)) {
        const edits = batch.filter((edit) => !isEmpty(edit));
        if (!mayWrite()) return;
        await writeEdits(edits);
        const refused = edits.find((edit) => outstanding(edit) && !stands(edit));
        if (refused) throw new Error(`Not written: ${JSON.stringify(refused).slice(0, 200)}`);
      }
    }
    await writeSetting("format", format);
    if (worldFormat() < format) throw new Error("Not written: the world's format");
  }
}
