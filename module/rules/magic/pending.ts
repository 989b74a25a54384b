import { notify, type Play } from "../battle/play.ts";

/** swamp.casting: any move, or the caster's death, loses a spell that is being prepared. */
export function losePendingSpell(play: Play, id: string): void {
  const { pending, profile, side } = play.field.unit(id);
  if (!pending) return;
  play.field.update(id, { pending: null });
  const spell = profile.spells.find(({ id }) => id === pending.spell);
  const secret = spell?.effect === "ambush" && { secret: side! };
  notify(play, "swamp.casting", "spellLost", id, {
    values: { spell: spell?.name ?? "" },
    ...secret,
  });
}
