import { COPY_FLAG, copyOf } from "../../data/actors/copy.ts";
import { t } from "../../i18n.ts";
import { battleOfToken, unitOf } from "../../orders/read-battle.ts";
import { sceneOf } from "../../orders/battles.ts";
import { AFTERMATH_FLAG, FOUGHT_FLAG, SIDE_FLAG } from "../../orders/campaign-flags.ts";
import { baselineOf, tokensOf } from "../../orders/copies.ts";
import { storedValue } from "../../orders/documents.ts";
import { inform } from "../../orders/notify.ts";
import { unitsWithParties } from "../../orders/parties.ts";
import {
  restedStatus,
  survivorsOf,
  withLaterEdits,
  type Baseline,
  type Survivors,
} from "../../rules/army/aftermath.ts";
import { isTroop } from "../../rules/unit/profile.ts";
import { standing, type Unit } from "../../rules/unit/unit.ts";
import { SYSTEM_ID } from "../../system.ts";
import { armyUnit } from "./actor-entries.ts";
import { armies, fallenOf, unitsOf, type Army } from "./armies.ts";

interface Note extends Survivors {
  actor: string;
  /** The actor as its unit took the field; if left out, as it is today. */
  baseline?: Baseline;
}

/** What an army's last battle left of it. It stays until it is saved, discarded or outdated. */
interface Aftermath {
  scene: string;
  units: Note[];
}

function aftermathOf(army: Army): Aftermath | undefined {
  return storedValue<Aftermath | null>(army, AFTERMATH_FLAG) ?? undefined;
}

export function hasSurvivors(army: Army): boolean {
  return !!aftermathOf(army);
}

/** Notes on each army that fought what is left of it, and gives those armies. */
export async function noteSurvivors(combat: CombatDoc): Promise<Army[]> {
  const scene = sceneOf(combat);
  const fighters = new Map(unitsWithParties(combat).map((parties) => [parties[0].id, parties]));
  const tokens = scene.tokens.filter(({ id }) => fighters.has(id!));
  // Those who fell in an earlier battle here, which was never saved, stay fallen.
  for (const token of scene.tokens.filter((it) => !!storedValue(it, FOUGHT_FLAG))) {
    const unit = unitOf(token);
    if (!unit || standing(unit) || battleOfToken(token)) continue;
    fighters.set(unit.id, [unit]);
    tokens.push(token);
  }
  const noteOf = ({ id, actor, actorId }: TokenDoc): Note => {
    const { figures, adjustments } = copyOf(actor!) ?? baselineOf(game.actors!.get(actorId!)!);
    return {
      actor: actorId!,
      ...survivorsOf(fighters.get(id!)!),
      baseline: { figures, adjustments },
    };
  };
  const notes = armies().map(async (army) => {
    // An actor's first token is the army's unit. Any pasted after it is a unit of its own.
    const fought = unitsOf(army).flatMap(({ id }) => tokens.find((it) => it.actorId === id) ?? []);
    if (!fought.some(({ id }) => fighters.get(id!)![0].side)) return [];
    const aftermath: Aftermath = { scene: scene.id!, units: fought.map(noteOf) };
    await army.update({ [AFTERMATH_FLAG]: aftermath } as never);
    return army;
  });
  return (await Promise.all(notes)).flat();
}

export async function discardSurvivors(army: Army): Promise<void> {
  await army.update({ [AFTERMATH_FLAG]: null } as never);
}

async function fallenFolder(army: Army): Promise<Army> {
  const flags = { [SYSTEM_ID]: { fallen: true } };
  const data = { name: t("Aftermath.fallen"), type: "Actor", folder: army.id, flags };
  return fallenOf(army) ?? ((await Folder.create(data as never)) as Army);
}

function restedSystem(unit: Unit, survivors: Survivors): object {
  const { figures } = survivors;
  return { status: restedStatus(unit, survivors), ...(isTroop(unit.profile) && { figures }) };
}

/** The token that fought for an actor, and any that has been deployed for the next battle. */
function waitingTokens(actor: ActorDoc, scene: string): TokenDoc[] {
  const tokens = tokensOf(actor);
  const here = tokens.filter(({ parent }) => parent!.id === scene);
  const veteran = here.find((token) => storedValue(token, FOUGHT_FLAG)) ?? here[0];
  const isFresh = (token: TokenDoc): boolean =>
    !!storedValue(token, SIDE_FLAG) && !storedValue(token, FOUGHT_FLAG);
  return tokens.filter((token) => (token === veteran || isFresh(token)) && !battleOfToken(token));
}

async function settleToken(token: TokenDoc, survivors: Survivors): Promise<unknown> {
  const { figures, adjustments } = survivors;
  if (!figures) return token.delete();
  if (token.actorLink) return;
  return token.actor!.update({
    system: restedSystem(unitOf(token)!, survivors),
    ...(copyOf(token.actor!) && { [COPY_FLAG]: { figures, adjustments } }),
  } as object);
}

/** Makes the survivors the army. A destroyed unit is not deleted, but moved to a folder of the fallen. */
export async function saveSurvivors(army: Army): Promise<void> {
  const aftermath = aftermathOf(army);
  if (!aftermath) return;
  const units = unitsOf(army).flatMap((actor) => {
    const note = aftermath.units.find((it) => it.actor === actor.id);
    if (!note) return [];
    const baseline = note.baseline ?? baselineOf(actor);
    return { actor, survivors: withLaterEdits(note, baseline, armyUnit(actor)) };
  });
  const hasFallen = units.some(({ survivors }) => !survivors.figures);
  const fallen = hasFallen ? await fallenFolder(army) : undefined;
  const updates = units.map(({ actor, survivors }) => ({
    _id: actor.id,
    ...(survivors.figures
      ? { system: restedSystem(armyUnit(actor), survivors) }
      : { folder: fallen!.id }),
  }));
  await Actor.updateDocuments(updates as never);
  await discardSurvivors(army);
  await Promise.all(
    units.flatMap(({ actor, survivors }) =>
      waitingTokens(actor, aftermath.scene).map((token) => settleToken(token, survivors)),
    ),
  );
  inform(t("Aftermath.saved", { army: army.name }));
}
