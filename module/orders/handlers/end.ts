import { standDown } from "../../rules/army/stand-down.ts";
import { stateOf } from "../read-battle.ts";
import { sceneOf, tokenOf } from "../battles.ts";
import { closingEdits } from "../log/log-edits.ts";
import { unitsWithParties } from "../parties.ts";
import { deleteEdit, type Edit } from "../queue/edits.ts";
import { isArea } from "../regions.ts";
import { battleRequest } from "./validated.ts";
import { actorEdit, tokenEdit } from "./unit-edits.ts";

function dismissalEdits(combat: CombatDoc): Edit[] {
  const groups = unitsWithParties(combat);
  const dismissed = standDown(stateOf(combat), groups);
  return groups.flatMap(([unit, ...parties], at) => {
    const token = tokenOf(combat, unit.id)!;
    return [
      tokenEdit(token, unit, dismissed[at]),
      actorEdit(token.actor!, unit, dismissed[at]),
      ...parties.map(({ id }) => deleteEdit(tokenOf(combat, id)!)),
    ];
  });
}

export const end = battleRequest({}, (combat) => {
  const areas = sceneOf(combat).regions.filter(isArea).map(deleteEdit);
  const edits = [...dismissalEdits(combat), ...areas, ...closingEdits(combat)];
  return { edits: [...edits, deleteEdit(combat)], cards: [] };
});
