import { strandsReserves } from "../../rules/turn/reserves.ts";
import { fieldOf } from "../battle-field.ts";
import { battleById, battleModelOf, tokenOf } from "../battles.ts";
import { updateEdit } from "../queue/edits.ts";
import { checked, gamemasterOnly } from "./checked.ts";
import { ownershipEdits, seatingOf } from "./seating.ts";
import { termsShape, text } from "./shapes.ts";

export const amend = gamemasterOnly(
  checked({ combat: text, terms: termsShape }, ({ combat: id, terms }) => {
    const combat = battleById(id);
    if (!combat) return { fault: "gone" };
    const before = battleModelOf(combat);
    const { sides, players } = seatingOf(terms);
    const system = {
      sides,
      players,
      turnLimit: terms.turnLimit ?? before.turnLimit,
      firstShock: terms.firstShock ?? before.firstShock,
      groundToHold: terms.groundToHold ?? before.groundToHold,
      zones: terms.zones ?? before.zones,
    };
    const isShortened = system.turnLimit < before.turnLimit;
    if (isShortened && strandsReserves(fieldOf(combat).units(), system.turnLimit)) {
      return { fault: "tooLate" };
    }
    const handovers = fieldOf(combat)
      .units()
      .flatMap(({ id, side }) =>
        side ? ownershipEdits(tokenOf(combat, id)!, side, players, before.players[side]) : [],
      );
    return { edits: [updateEdit(combat, { system }), ...handovers], cards: [] };
  }),
);
