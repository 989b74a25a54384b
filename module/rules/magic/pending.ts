import { notify, type Play } from "../battle/play.ts";
import { isSecretSpell } from "../battle/view.ts";

/** swamp.casting: any move, or the caster's death, loses a spell that is being prepared. */
export function losePendingSpell(play: Play, id: string): void {
  const unit = play.board.unit(id);
  const { pending, profile, side } = unit;
  if (!pending) return;
  play.board.update(id, { pending: null });
  const spell = profile.spells.find(({ id }) => id === pending.spell);
  const secret = isSecretSpell(unit, pending.spell) && { secret: side! };
  notify(play, "swamp.casting", "spellLost", id, {
    values: { spell: spell?.name ?? "" },
    ...secret,
  });
}
