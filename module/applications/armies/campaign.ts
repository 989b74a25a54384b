import { t } from "../../i18n.ts";
import { unitOf } from "../../orders/battle-field.ts";
import { battleOf, sceneOf, tokenOf } from "../../orders/battles.ts";
import { storedValue, type ActorDoc, type CombatDoc } from "../../orders/documents.ts";
import { restedStatus, survivorsOf, type Survivors } from "../../rules/army/aftermath.ts";
import { isTroop } from "../../rules/unit/profile.ts";
import { standing, type Unit } from "../../rules/unit/unit.ts";
import { SYSTEM_ID } from "../../system.ts";
import { inform } from "../../orders/notify.ts";
import { armyUnit } from "./actor-entries.ts";
import { armies, holdsFallen, unitsOf, type Army } from "./armies.ts";

/** What an army's last battle left of it. It stays on the folder until it is saved or discarded. */
interface Aftermath {
  scene: string;
  units: (Survivors & { actor: string })[];
}

const AFTERMATH_FLAG = `flags.${SYSTEM_ID}.aftermath`;

function aftermathOf(army: Army): Aftermath | undefined {
  return storedValue<Aftermath | null>(army, AFTERMATH_FLAG) ?? undefined;
}

export function hasSurvivors(army: Army): boolean {
  return !!aftermathOf(army);
}

/** Notes on each army that fought what is left of it, and gives those armies. */
export async function noteSurvivors(combat: CombatDoc, units: readonly Unit[]): Promise<Army[]> {
  const parties = new Map<string | null | undefined, Unit[]>();
  for (const unit of units) {
    const actor = tokenOf(combat, unit.id)?.actorId;
    parties.set(actor, [...(parties.get(actor) ?? []), unit]);
  }
  const notes = armies().map(async (army) => {
    const fought = unitsOf(army).filter(({ id }) => parties.has(id));
    if (!fought.some(({ id }) => parties.get(id)!.some(({ side }) => side))) return [];
    const left = fought.map(({ id }) => ({ actor: id!, ...survivorsOf(parties.get(id)!) }));
    const aftermath: Aftermath = { scene: sceneOf(combat).id!, units: left };
    await army.update({ [AFTERMATH_FLAG]: aftermath } as never);
    return army;
  });
  return (await Promise.all(notes)).flat();
}

export async function discardSurvivors(army: Army): Promise<void> {
  await army.update({ [AFTERMATH_FLAG]: null } as never);
}

/** Tokens left on the field count their losses from the army's figures, which are about to fall. */
async function settleTokens({ scene: sceneId, units }: Aftermath): Promise<void> {
  const scene = game.scenes!.get(sceneId);
  if (!scene) return;
  const living = new Set(units.filter(({ figures }) => figures).map(({ actor }) => actor));
  const updates = scene.tokens.map(async (token) => {
    const unit = living.has(token.actorId ?? "") && !token.actorLink && unitOf(token);
    if (!unit || !unit.lost || !standing(unit) || battleOf(scene)) return;
    await token.actor!.update({
      system: { figures: standing(unit), status: { lost: 0 } },
    });
  });
  await Promise.all(updates);
}

async function fallenFolder(army: Army): Promise<Army> {
  const isFallen = (folder: Army): boolean => folder.folder?.id === army.id && holdsFallen(folder);
  const flags = { [SYSTEM_ID]: { fallen: true } };
  const data = { name: t("Aftermath.fallen"), type: "Actor", folder: army.id, flags };
  return game.folders!.find(isFallen) ?? ((await Folder.create(data as never)) as Army);
}

function actorUpdate(actor: ActorDoc, survivors: Survivors): object {
  const unit = armyUnit(actor);
  // Several tokens of one actor cannot leave it stronger than it was.
  const figures = Math.min(survivors.figures, unit.profile.figures);
  const status = restedStatus(unit, { ...survivors, figures });
  return { system: { status, ...(isTroop(unit.profile) && { figures }) } };
}

/** Makes the survivors the army. A destroyed unit is not deleted, but moved to a folder of the fallen. */
export async function saveSurvivors(army: Army): Promise<void> {
  const aftermath = aftermathOf(army);
  if (!aftermath) return;
  const actors = new Map(unitsOf(army).map((actor) => [actor.id, actor]));
  const units = aftermath.units.filter(({ actor }) => actors.has(actor));
  const fallen = units.some(({ figures }) => !figures) ? await fallenFolder(army) : undefined;
  await settleTokens(aftermath);
  const updates = units.map(({ actor, ...survivors }) => ({
    _id: actor,
    ...(survivors.figures ? actorUpdate(actors.get(actor)!, survivors) : { folder: fallen!.id }),
  }));
  await Actor.updateDocuments(updates);
  await discardSurvivors(army);
  inform(t("Aftermath.saved", { army: army.name }));
}
