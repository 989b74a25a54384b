import { Field } from "../../rules/battle/field.ts";
import { isInPlay } from "../../rules/army/stand-down.ts";
import { fieldOf, stateOf } from "../battle-field.ts";
import { battleById, combatantOf, tokenOf } from "../battles.ts";
import { deleteEdit, type Edit } from "../queue/edits.ts";
import { checked, gamemasterOnly } from "./checked.ts";
import { text } from "./shapes.ts";
import { handEditCards } from "./story-cards.ts";
import { unitEdits } from "./unit-edits.ts";
import { vacatedBy } from "./vacated.ts";

/** Before the first turn a unit is deleted. After it, it leaves the table, so that its losses count. */
export const remove = gamemasterOnly(
  checked({ combat: text, unit: text }, ({ combat: id, unit: unitId }) => {
    const combat = battleById(id);
    const unit = combat && fieldOf(combat).find(unitId);
    if (!unit) return { fault: "gone" };
    const hasBegun = fieldOf(combat).battle.step !== "deployment";
    if (hasBegun && !isInPlay(unit)) return { fault: "stale" };

    const field = new Field(stateOf(combat));
    const garrison = field.units().filter(({ inside }) => inside?.building === unitId);
    const changes = [
      {
        before: unit,
        after: field.update(unitId, { presence: "fled", inside: null, pending: null }),
      },
      ...garrison.map((before) => ({ before, after: field.update(before.id, { inside: null }) })),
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
      scope: id,
      vacated: vacatedBy(changes, fieldOf(combat), field),
    };
  }),
);
