import { profileModelOf } from "../../data/actors/profile-model.ts";
import { t } from "../../i18n.ts";
import { storedValue } from "../../orders/documents.ts";
import { BLANK_OPTIONS, type ArmyOptions } from "../../rules/army/warnings.ts";
import { SYSTEM_ID } from "../../system.ts";
import type { Named } from "../base/controls.ts";

/** An army is an Actor folder: one that holds units, or one that the builder made. */
export type Army = Folder.Implementation;

export const ARMY_FLAG = `flags.${SYSTEM_ID}.army`;

/** The world's living units, knights, heroes and buildings, in the sidebar's own order. */
export function worldUnits(): ActorDoc[] {
  const isLiving = ({ folder }: ActorDoc): boolean => !folder || !holdsFallen(folder);
  return game
    .actors!.filter((it) => !!profileModelOf(it) && isLiving(it))
    .sort((a, b) => a.sort - b.sort);
}

/** With no army, the units that are in no folder. */
export function unitsOf(army: Army | undefined): ActorDoc[] {
  return worldUnits().filter((actor) => actor.folder?.id === army?.id);
}

/** The folder inside an army that keeps its destroyed units. */
function holdsFallen(folder: Folder.Implementation): boolean {
  return !!storedValue(folder, `flags.${SYSTEM_ID}.fallen`);
}

export function fallenOf(army: Army): Folder.Implementation | undefined {
  return game.folders!.find((folder) => folder.folder?.id === army.id && holdsFallen(folder));
}

/** It came into the world with a bundled scenario. */
export function isBundled(army: Army): boolean {
  return !!storedValue(army, `flags.${SYSTEM_ID}.translations`);
}

export function armies(): Army[] {
  const peopled = new Set(worldUnits().map((actor) => actor.folder?.id ?? null));
  const isArmy = (folder: Army): boolean =>
    !holdsFallen(folder) && (peopled.has(folder.id) || !!storedValue(folder, ARMY_FLAG));
  return game.folders!.filter(isArmy).sort((a, b) => a.name.localeCompare(b.name));
}

export function armyWithId(id: string | null | undefined): Army | undefined {
  return game.folders!.get(id ?? "");
}

export function optionsOf(army: Army | undefined): ArmyOptions {
  return { ...BLANK_OPTIONS, ...(army && storedValue<ArmyOptions>(army, ARMY_FLAG)) };
}

/** `name`, or the first of "name 2", "name 3" and so on that is free. */
export function freeName(name: string, taken: readonly { name: string }[]): string {
  const names = new Set(taken.map((document) => document.name));
  let free = name;
  for (let number = 2; names.has(free); number++) free = `${name} ${number}`;
  return free;
}

export async function createArmy(name: string = t("Armies.newArmy")): Promise<Army> {
  const flags = { [SYSTEM_ID]: { army: BLANK_OPTIONS } };
  const data = { name: freeName(name, armies()), type: "Actor", sorting: "m", flags };
  return (await Folder.create(data as never)) as Army;
}

const SORT_STEP = 100;

/** Makes actors at the end of an army, or with no army in no folder. */
export async function enrol(army: Army | undefined, sources: readonly object[]): Promise<void> {
  const last = unitsOf(army).at(-1)?.sort ?? 0;
  const folder = army?.id ?? null;
  const data = sources.map((source, index) => ({
    ...source,
    folder,
    sort: last + SORT_STEP * (index + 1),
  }));
  if (data.length) await Actor.createDocuments(data as never);
}

/** The armies, after the choices of `first`: each an id and the key of its name. */
export function armyChoices(first: Record<string, string>): Named[] {
  return [...Object.entries(first).map(([id, key]) => ({ id, name: t(key) })), ...armies()];
}
