import type { ActorDoc } from "../../orders/documents.ts";
import type { RosterEntry } from "../../rules/army/roster-entry.ts";
import { actorSource } from "./actor-entries.ts";
import { enrol, unitsOf, type Army } from "./armies.ts";

/** What becomes of a row whose name and type are those of a unit that is already there. */
export const CLASHES = ["add", "skip", "replace"] as const;
export type Clash = (typeof CLASHES)[number];

/** The existing unit that each entry would replace. Namesakes pair off in their order. */
export function namesakes(
  entries: readonly RosterEntry[],
  actors: readonly ActorDoc[],
): Map<RosterEntry, ActorDoc> {
  const waiting = new Map<string, ActorDoc[]>();
  for (const actor of actors) {
    const key = `${actor.type} ${actor.name}`;
    waiting.set(key, [...(waiting.get(key) ?? []), actor]);
  }
  const pairs = new Map<RosterEntry, ActorDoc>();
  for (const entry of entries) {
    const actor = waiting.get(`${entry.kind} ${entry.name}`)?.shift();
    if (actor) pairs.set(entry, actor);
  }
  return pairs;
}

/** The actor stays the same one, so its tokens and owners stay; so does art that the row omits. */
function replacement(entry: RosterEntry, actor: ActorDoc): object {
  const { system, img } = actorSource(entry);
  const src = entry.tokenArt || entry.art;
  return {
    _id: actor.id,
    system,
    ...(entry.art && { img }),
    ...(src && { prototypeToken: { texture: { src } } }),
  };
}

async function replaceSpells(entry: RosterEntry, actor: ActorDoc): Promise<void> {
  const old = actor.items.map(({ id }) => id!);
  if (entry.spells.length) {
    await actor.createEmbeddedDocuments("Item", actorSource(entry).items as never);
  }
  if (old.length) await actor.deleteEmbeddedDocuments("Item", old);
}

/** With no army, the units go into no folder. */
export async function importUnits(
  entries: readonly RosterEntry[],
  army: Army | undefined,
  clash: Clash,
): Promise<void> {
  const pairs = namesakes(entries, clash === "add" ? [] : unitsOf(army));
  await enrol(army, entries.filter((entry) => !pairs.has(entry)).map(actorSource));
  if (clash !== "replace" || !pairs.size) return;
  await Actor.updateDocuments([...pairs].map((pair) => replacement(...pair)));
  await Promise.all([...pairs].map((pair) => replaceSpells(...pair)));
}
