import { worldIsNewer } from "../../data/migrations/format.ts";
import { SYSTEM_ID } from "../../system.ts";
import { storedValue } from "../documents.ts";
import { OWN_WRITE } from "../own-write.ts";
import { readSetting, registerSetting, writeSetting } from "../../data/settings.ts";
import { runsOrders } from "./lease.ts";

const KEY = "cardAuthors";

/** The users who were GMs when a GM was last here. Foundry edits users where no system runs. */
function knownAuthors(): string[] {
  return readSetting<{ ids: string[] }>(KEY).ids;
}

/** Whether a message is a GM's, or was until that user was deleted or demoted. */
export function isByGamemaster(message: MessageDoc): boolean {
  return !!message.author?.isGM || knownAuthors().includes(storedValue(message, "author")!);
}

/** An author can edit a message, so a GM takes over the cards of one who is a GM no more. */
async function adoptCards(): Promise<void> {
  if (!runsOrders() || worldIsNewer()) return;
  const ids = game.users!.filter(({ isGM }) => isGM).map(({ id }) => id!);
  if (ids.join() === knownAuthors().join()) return;
  const orphans = game
    .messages!.filter((it) => !!storedValue(it, `flags.${SYSTEM_ID}.card`))
    .filter((it) => !it.author?.isGM && isByGamemaster(it))
    .map(({ id }) => ({ _id: id, author: game.user!.id }));
  if (orphans.length) await ChatMessage.updateDocuments(orphans, { ...OWN_WRITE } as object);
  await writeSetting(KEY, { ids });
}

let adopting: Promise<void> = Promise.resolve();

export function registerCardAuthors(): void {
  registerSetting(KEY, "world", { ids: [] });
  // Taking the lease updates a user too, so this runs as each GM arrives.
  for (const hook of ["createUser", "updateUser", "deleteUser", "userConnected"] as const) {
    Hooks.on(hook, () => void (adopting = adopting.then(adoptCards).catch(console.warn)));
  }
}
