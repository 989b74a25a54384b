import { notify, report, type Play } from "../battle/play.ts";
import { rallyAtOnce } from "../morale/rally.ts";
import { checkAtOnce } from "../morale/step-checks.ts";
import { addTrigger } from "../morale/triggers.ts";
import type { Casting } from "./caught.ts";
import { spellCount } from "./spell-area.ts";
import { effectOf, type Spell } from "./spell.ts";

/** magic.gifts: a second casting of a spell takes the place of the first. */
export function give(play: Play, { caster, spell, caught, until }: Casting): void {
  const { board } = play;
  const { name, effects } = spell;
  if (!effects.length) return;
  const once = spell.once && effectOf(spell).fields.includes("once");
  for (const { unit: id } of caught) {
    const others = board.unit(id).grants.filter((grant) => grant.name !== name);
    board.update(id, { grants: [...others, { name, effects, until, once, caster: caster.id }] });
    const notice = once ? "givenOnce" : until === null ? "givenForGood" : "given";
    const values = { spell: name, turn: until ?? 0 };
    report(play, { type: "notice", rule: "magic.gifts", notice, unit: id, values, effects });
  }
}

export function frighten(play: Play, { fear, penalty }: Spell, id: string): void {
  if (fear !== "no") addTrigger(play, id, fear, 0 - penalty);
}

/** magic.gifts: the check comes first, and a panic leaves its mark only on those who rout. */
export function hex(play: Play, casting: Casting): void {
  const { spell, caught } = casting;
  for (const { unit: id } of caught) {
    frighten(play, spell, id);
    if (spell.fear !== "no") checkAtOnce(play, [id]);
    if (spell.fear !== "panic" || play.board.unit(id).morale === "routed") give(play, casting);
  }
}

/** magic.mending: the fallen stay fallen. */
export function heal(play: Play, { caster, spell, caught }: Casting): void {
  for (const { unit: id } of caught) {
    const before = play.board.unit(id).wounds;
    const wounds = Math.min(before, spellCount(spell, caster));
    play.board.update(id, { wounds: before - wounds });
    notify(play, "magic.mending", "healed", id, { values: { wounds } });
  }
}

export function rally(play: Play, { caught }: Casting): void {
  for (const { unit } of caught) rallyAtOnce(play, unit);
}
