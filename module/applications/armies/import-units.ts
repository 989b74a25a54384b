import { differing } from "../../rules/log/snapshot.ts";
import type { Reading } from "../../spreadsheets/draft.ts";
import type { Existing } from "../../spreadsheets/namesakes.ts";
import { actorSource, entryOf, itemSources } from "./actor-entries.ts";
import { armies, armyWithId, createArmy, enrol, unitsOf, type Army } from "./armies.ts";

/** What becomes of a row that names a unit that is already there. */
export const CLASHES = ["add", "skip", "replace"] as const;
export type Clash = (typeof CLASHES)[number];

/** Where a roster can go besides an army's id, or "" for no folder. */
export const NEW_ARMIES = "new";
export const ONE_NEW_ARMY = "one";
export const SAME_ARMIES = "same";

export function armyNamed(title: string): Army | undefined {
  return armies().find(({ name }) => name === title);
}

/** The units that each army of a roster would join. */
export function unitsAt(destination: string): (title: string) => readonly Existing[] {
  const existing = (army: Army | undefined): Existing[] =>
    unitsOf(army).map((actor) => ({ id: actor.id!, entry: entryOf(actor) }));
  if (destination === SAME_ARMIES) {
    return (title) => (armyNamed(title) ? existing(armyNamed(title)) : []);
  }
  const isNew = destination === NEW_ARMIES || destination === ONE_NEW_ARMY;
  const units = isNew ? [] : existing(armyWithId(destination));
  return () => units;
}

/** The actor stays the same one, so its tokens and owners stay. */
function replacement({ entry, namesake }: Reading): object {
  const { id, entry: old } = namesake!;
  const src = entry.tokenArt || entry.art;
  return {
    _id: id,
    system: differing(actorSource(old).system, actorSource(entry).system),
    ...(entry.art !== old.art && { img: entry.art }),
    ...(src !== (old.tokenArt || old.art) && { prototypeToken: { texture: { src } } }),
  };
}

async function replaceItems({ entry, namesake }: Reading): Promise<void> {
  const actor = game.actors!.get(namesake!.id)!;
  for (const [type, list] of [
    ["spell", "spells"],
    ["ability", "abilities"],
  ] as const) {
    if (JSON.stringify(entry[list]) === JSON.stringify(namesake!.entry[list])) continue;
    const old = actor.items.filter((item) => item.type === type).map(({ id }) => id!);
    const items = itemSources(type, entry[list]);
    if (items.length) await actor.createEmbeddedDocuments("Item", items as never);
    if (old.length) await actor.deleteEmbeddedDocuments("Item", old);
  }
}

async function armyFor(destination: string, title: string): Promise<Army | undefined> {
  const existing = destination === SAME_ARMIES ? armyNamed(title) : armyWithId(destination);
  const isNew = [NEW_ARMIES, ONE_NEW_ARMY, SAME_ARMIES].includes(destination);
  return existing ?? (isNew ? createArmy(title || undefined) : undefined);
}

/** Gives the armies that the units went into. `untitled` names an army that the roster does not. */
export async function importUnits(
  readings: readonly Reading[],
  { destination, clash }: { destination: string; clash: Clash },
  untitled: string,
): Promise<Army[]> {
  const isParted = destination === NEW_ARMIES || destination === SAME_ARMIES;
  const titleOf = ({ army }: Reading): string => (isParted && army) || untitled;
  const added = readings.filter(({ namesake }) => !namesake || clash === "add");
  const filled: Army[] = [];
  for (const title of new Set(readings.map(titleOf))) {
    const army = await armyFor(destination, title);
    const own = added.filter((reading) => titleOf(reading) === title);
    await enrol(
      army,
      own.map(({ entry }) => actorSource(entry)),
    );
    if (army) filled.push(army);
  }
  const replaced = clash === "replace" ? readings.filter(({ namesake }) => namesake) : [];
  if (replaced.length) await Actor.updateDocuments(replaced.map(replacement));
  await Promise.all(replaced.map(replaceItems));
  return filled;
}
