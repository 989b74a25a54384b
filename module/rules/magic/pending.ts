import { notify, type Play } from "../battle/play.ts";
import { changed } from "../unit/changed.ts";
import type { Unit } from "../unit/unit.ts";

/** ambush.conceal: the other side does not learn that this spell was cast. */
export function isSecretSpell({ profile }: Unit, id: string | undefined): boolean {
  return profile.spells.some((spell) => spell.id === id && spell.effect === "ambush");
}

const disguises = new WeakMap<Unit, Unit>();

/** A caster as the other side knows it. */
export function withoutSecretSpells(unit: Unit): Unit {
  const spellsUsed = unit.spellsUsed.filter((id) => !isSecretSpell(unit, id));
  const pending = isSecretSpell(unit, unit.pending?.spell) ? null : unit.pending;
  if (pending === unit.pending && spellsUsed.length === unit.spellsUsed.length) return unit;
  if (!disguises.has(unit)) disguises.set(unit, changed(unit, { spellsUsed, pending }));
  return disguises.get(unit)!;
}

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
