import { notify, type Play } from "../battle/play.ts";
import { isPresent } from "../unit/unit.ts";
import { modifiersOf } from "./modifiers.ts";

/** ability.effects: wounds close as the turn ends. A figure that has fallen stays down. */
export function regenerate(play: Play): void {
  const { board } = play;
  if (!board.battle.turn) return;
  for (const unit of board.units()) {
    if (!unit.wounds || !isPresent(unit)) continue;
    for (const { name = "", value } of modifiersOf(board, unit, "regenerate")) {
      const { id, wounds } = board.unit(unit.id);
      const hits = Math.min(wounds, Math.floor(value));
      if (hits <= 0) continue;
      board.update(id, { wounds: wounds - hits });
      notify(play, "ability.effects", "regenerates", id, { values: { name, hits } });
    }
  }
}
