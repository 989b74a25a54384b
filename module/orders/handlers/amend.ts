import { strandsReserves } from "../../rules/turn/reserves.ts";
import { boardOf } from "../read-battle.ts";
import { battleModelOf, combatantOf, sceneOf, tokenOf } from "../battles.ts";
import { updateEdit } from "../queue/edits.ts";
import { objectivesOn } from "./objectives.ts";
import { battleRequest } from "./validated.ts";
import { assigned, ownershipEdits, seatingOf } from "./seating.ts";
import { termsSchema } from "./schemas.ts";

export const amend = battleRequest({ terms: termsSchema }, (combat, { terms }) => {
  const before = battleModelOf(combat);
  const seating = seatingOf(terms, before.commands);
  const objectives = terms.objectives
    ? objectivesOn(sceneOf(combat), boardOf(combat).units(), terms.objectives)
    : before.objectives;
  if (!objectives) return { fault: "badObjective" };
  const system = { turnLimit: before.turnLimit, ...terms, ...seating, objectives };
  const isShortened = system.turnLimit < before.turnLimit;
  if (isShortened && strandsReserves(boardOf(combat).units(), system.turnLimit)) {
    return { fault: "tooLate" };
  }
  const handovers = boardOf(combat)
    .units()
    .filter(({ side }) => side)
    .map((unit) => assigned(unit, terms))
    .flatMap((unit) => [
      updateEdit(combatantOf(combat, unit.id)!, { "system.command": unit.command }),
      ...ownershipEdits(tokenOf(combat, unit.id)!, unit, seating, before.players[unit.side!]),
    ]);
  return { edits: [updateEdit(combat, { system }), ...handovers], cards: [] };
});
