import { isInPlay } from "../../rules/unit/unit.ts";
import { boardOf } from "../read-battle.ts";
import { combatantOf, tokenOf } from "../battles.ts";
import { deleteEdit, type Edit } from "../queue/edits.ts";
import { battleRequest } from "./validated.ts";
import { text } from "./schemas.ts";
import { handEditCards } from "./report-cards.ts";
import { unitEdits } from "./unit-edits.ts";
import { vacatedBy } from "./vacated.ts";

/** Before the first turn a unit is deleted. After it, it leaves the table, so that its losses count. */
export const remove = battleRequest({ unit: text }, (combat, { unit: unitId }) => {
  const unit = boardOf(combat).find(unitId);
  if (!unit) return { fault: "gone" };
  const hasBegun = boardOf(combat).battle.step !== "deployment";
  if (hasBegun && !isInPlay(unit)) return { fault: "stale" };

  const board = boardOf(combat).fork();
  const garrison = board.units().filter(({ inside }) => inside?.building === unitId);
  const changes = [
    {
      before: unit,
      after: board.update(unitId, { presence: "fled", inside: null, pending: null }),
    },
    ...garrison.map((before) => ({ before, after: board.update(before.id, { inside: null }) })),
  ];
  const edits = changes.flatMap(({ before, after }): Edit[] => {
    const [token, combatant] = [tokenOf(combat, before.id)!, combatantOf(combat, before.id)!];
    return before === unit && !hasBegun
      ? [deleteEdit(combatant), deleteEdit(token)]
      : unitEdits(token, combatant, before, after);
  });
  return {
    edits,
    cards: handEditCards(combat, unitId, { action: "remove", changes: [] }),
    scope: combat.id!,
    vacated: vacatedBy(changes, boardOf(combat), board),
  };
});
