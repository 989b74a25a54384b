import { unitOrder } from "../battle/define-order.ts";
import { refusal } from "../battle/play.ts";
import { affordsShare, shareSpent, withShareSpent } from "../movement/allowance.ts";
import { DRILL_STEPS } from "../turn/steps.ts";
import { natureObjections, swapForm } from "./forms.ts";

export const changeForm = unitOrder({
  type: "changeForm",
  fields: {},
  steps: DRILL_STEPS,
  lasting: natureObjections,
  *objections(board, order) {
    if (!board.battle.turn) return;
    const unit = board.unit(order.unit);
    if (unit.morale === "routed") yield refusal("morale.rout", "routed", unit);
    if (unit.thisTurn.changedForm) yield refusal("knight.forms", "changedAlready", unit);
    const share = shareSpent(board, unit) + board.rules.formChangeCost;
    if (unit.thisTurn.halted || !affordsShare(board, unit, share)) {
      yield refusal("knight.forms", "noMoveLeft", unit);
    }
  },
  carryOut(play, { unit: id }) {
    const { board } = play;
    const share = shareSpent(board, board.unit(id)) + board.rules.formChangeCost;
    const unit = swapForm(play, id);
    if (!board.battle.turn) return;
    board.put(withShareSpent(board, unit, share));
    board.logTurn(id, { changedForm: true });
  },
  commands: { changeForm: { suits: (unit) => !!unit.profile.animal, candidates: () => [{}] } },
});
