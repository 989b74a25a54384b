import { standing, type Unit } from "../../rules/unit/unit.ts";
import { fieldOf } from "../battle-field.ts";
import { battleById, combatantModelOf, combatantOf, sceneOf, tokenOf } from "../battles.ts";
import type { CombatDoc } from "../documents.ts";
import { deleteEdit, type Edit } from "../queue/edits.ts";
import { isArea } from "../regions.ts";
import { checked, gamemasterOnly } from "./checked.ts";
import { text } from "./shapes.ts";
import { actorEdit, tokenEdit } from "./unit-edits.ts";

/** A unit off duty: in plain view, with its ambush parties back, and no timed modifier left. */
function dismissed(unit: Unit, parties: readonly Unit[]): Unit {
  const all = [unit, ...parties];
  const figures = all.reduce((sum, { profile }) => sum + profile.figures, 0);
  const left = all.reduce((sum, party) => sum + standing(party), 0);
  return {
    ...unit,
    ...(parties.length > 0 && {
      profile: { ...unit.profile, figures },
      lost: figures - left,
      faced: [...new Set(all.flatMap(({ faced }) => faced))],
    }),
    presence: "present",
    inside: null,
    adjustments: unit.adjustments.filter(({ turns }) => turns === null),
  };
}

function dismissalEdits(combat: CombatDoc): Edit[] {
  const field = fieldOf(combat);
  const elders = new Map(
    field.units().map(({ id }) => {
      const { detachedFrom } = combatantModelOf(combatantOf(combat, id)!);
      return [id, field.find(detachedFrom ?? "")];
    }),
  );
  return field.units().flatMap((unit): Edit | Edit[] => {
    const token = tokenOf(combat, unit.id)!;
    if (elders.get(unit.id)) return deleteEdit(token);
    const parties = field.units().filter(({ id }) => elders.get(id) === unit);
    const after = dismissed(unit, parties);
    return [tokenEdit(token, unit, after), actorEdit(token.actor!, unit, after)];
  });
}

export const end = gamemasterOnly(
  checked({ combat: text }, ({ combat: id }) => {
    const combat = battleById(id);
    if (!combat) return { fault: "gone" };
    const areas = sceneOf(combat).regions.filter(isArea).map(deleteEdit);
    return { edits: [...dismissalEdits(combat), ...areas, deleteEdit(combat)], cards: [] };
  }),
);
