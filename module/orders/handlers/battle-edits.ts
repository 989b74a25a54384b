import type { Area, Change, Changes } from "../../rules/battle/state.ts";
import { isPresent, type Unit } from "../../rules/unit/unit.ts";
import { combatantModelOf, sceneOf } from "../battles.ts";
import { tokenPlacement } from "../placement.ts";
import { createEdit, deleteEdit, updateEdit, type Edit } from "../queue/edits.ts";
import { regionFields } from "../regions.ts";
import { actorSystem, combatantFields, unitEdits } from "./unit-edits.ts";

const AREA_COLOURS = {
  blast: "#e5b94e",
  swamp: "#3f8f7a",
  terrain: "#5c6b2a",
  pestilence: "#8a5fb0",
};

/** The data of a unit's Combatant, as it joins a battle. */
export function newCombatant(token: TokenDoc, unit: Unit, extra: object = {}): { _id: string } {
  const { system, hidden } = combatantFields(null, unit);
  const ids = { tokenId: unit.id, sceneId: token.parent!.id, actorId: token.actorId };
  const data = { _id: foundry.utils.randomID(), ...ids, hidden, system: { ...system, ...extra } };
  return data;
}

/** ambush.conceal: a party's token is born hidden, with an actor of its own. */
function partyEdits(combat: CombatDoc, from: TokenDoc, elder: CombatantDoc, party: Unit): Edit[] {
  const scene = sceneOf(combat);
  const { delta, ...source } = from.toObject();
  const copied = Object.entries(source).filter(([key]) => !key.startsWith("_"));
  const { _id, ...inherited } = (!from.actorLink && delta) || { _id: null };
  const token = foundry.utils.mergeObject(
    { ...Object.fromEntries(copied), _id: party.id, delta: inherited },
    {
      ...tokenPlacement(scene, party),
      name: party.name,
      hidden: !isPresent(party),
      actorLink: false,
      delta: { system: actorSystem(null, party) },
    },
  );
  const detachedFrom = combatantModelOf(elder).detachedFrom ?? from.id;
  return [
    createEdit("Token", scene, token),
    createEdit("Combatant", combat, newCombatant(from, party, { detachedFrom })),
  ];
}

function areaEdit(scene: SceneDoc, { before, after }: Change<Area>): Edit {
  if (!after) return deleteEdit(scene.regions.get(before!.id)!);
  const fields = regionFields(scene, after);
  if (before) return updateEdit(scene.regions.get(after.id)!, fields);
  return createEdit("Region", scene, {
    _id: after.id,
    name: after.name,
    color: AREA_COLOURS[after.kind],
    // We draw areas ourselves; Foundry would paint a visible Region in stripes.
    visibility: CONST.REGION_VISIBILITY.LAYER,
    ...fields,
  });
}

/** The writes that bring a battle's documents in line with what the rules changed. */
export function battleEdits(combat: CombatDoc, { battle, units, areas }: Changes): Edit[] {
  const scene = sceneOf(combat);
  const combatants = new Map(combat.combatants.contents.toReversed().map((it) => [it.tokenId, it]));
  const ofUnits = units.flatMap(({ before, after, copyOf }) => {
    const id = copyOf ?? after.id;
    const [token, combatant] = [scene.tokens.get(id)!, combatants.get(id)!];
    return before
      ? unitEdits(token, combatant, before, after)
      : partyEdits(combat, token, combatant, after);
  });
  // The sides' names are in this client's language, and no order changes them.
  const { sides, ...progress } = battle?.after ?? { sides: null };
  const ofBattle = updateEdit(combat, { system: progress });
  return [...ofUnits, ...areas.map((change) => areaEdit(scene, change)), ofBattle];
}
