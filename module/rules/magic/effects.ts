import type { Attack } from "../battle/events.ts";
import { notify, rounded, type Play } from "../battle/play.ts";
import type { Area } from "../battle/state.ts";
import { setAlight } from "../building/fire.ts";
import { awayFrom, takeHits } from "../combat/casualties.ts";
import { visibleTarget } from "../combat/engagement.ts";
import { rollAttack } from "../combat/roll.ts";
import type { Shape } from "../geometry/shape.ts";
import { witnessSpell } from "../morale/first-shock.ts";
import { checkAtOnce } from "../morale/step-checks.ts";
import { addTrigger } from "../morale/triggers.ts";
import { standing, type Unit } from "../unit/unit.ts";
import { conceal } from "./ambush.ts";
import { spellOf } from "./casting.ts";
import { exposeToPestilence } from "./pestilence.ts";
import { spellShapes } from "./spell-area.ts";
import type { Aim, Effect, Spell } from "./spell.ts";
import { caughtIn, chosenFigures, spellAttack } from "./template.ts";

interface Casting {
  caster: Unit;
  spell: Spell;
  shapes: Shape[];
  aim: Aim;
  /** The turn at whose end the effect goes; null for the whole battle. */
  until: number | null;
}

function addArea(
  play: Play,
  { spell, shapes, until }: Casting,
  area: Pick<Area, "kind"> & Partial<Area>,
): void {
  const plain = { id: play.newId(), name: spell.name, shapes, until, growth: 0, growthTurns: 0 };
  play.board.areas = [...play.board.areas, { ...plain, ...area }];
}

/** What a damage spell's unsaved hits do to one unit. */
export function landSpell(
  play: Play,
  caster: Unit,
  { target, mostKills }: Attack,
  hits: number,
): void {
  const away = awayFrom(caster, play.board.unit(target));
  takeHits(play, target, { hits, away, byMagic: true, mostKills });
}

function blast(play: Play, casting: Casting): void {
  const { board } = play;
  const { caster, spell, shapes } = casting;
  // The mark stays through the next turn, since this one may end with the spell.
  addArea(play, casting, { kind: "blast", until: board.battle.turn + 1 });
  const caught = caughtIn(board, spell, shapes);
  if (!caught.length) notify(play, "magic.areas", "catchesNobody");
  for (const { unit: id, figures } of caught) {
    const attack = spellAttack(board, caster, spell, board.unit(id), figures.length);
    landSpell(play, caster, attack, rollAttack(play, attack).unsaved);
    if (spell.fire) setAlight(play, id);
  }
}

/** pestilence.morale: those inside are struck, and then check at once. */
function pestilence(play: Play, casting: Casting): void {
  const { board } = play;
  addArea(play, casting, { kind: "pestilence" });
  const inside = caughtIn(board, casting.spell, casting.shapes).map(({ unit }) => unit);
  for (const id of inside) {
    exposeToPestilence(play, id);
    addTrigger(play, id, "pestilence", -1);
  }
  checkAtOnce(play, inside);
}

function swamp(play: Play, casting: Casting): void {
  const { caster, spell } = casting;
  const growthTurns = spell.perHit ? caster.profile.hits - 1 : 0;
  addArea(play, casting, { kind: "swamp", growth: spell.perHit, growthTurns });
  const values = { spell: spell.name, radius: spell.size };
  notify(play, "swamp.growth", "swampAppears", undefined, { values });
}

function enchant(play: Play, { caster, spell, until, aim }: Casting): void {
  const target = visibleTarget(play.board, aim.target);
  if (!target) return;
  const figures = chosenFigures(spell, caster, target).length;
  play.board.update(target.id, { enchanted: [...target.enchanted, { figures, until }] });
  notify(play, "missileflight.effect", "enchanted", target.id, { values: { figures } });
}

function hide(play: Play, { caster, spell, aim }: Casting): void {
  const target = visibleTarget(play.board, aim.target);
  if (target) conceal(play, target, chosenFigures(spell, caster, target).length, aim.points[0]);
}

function witness(play: Play, { caster, spell, shapes }: Casting): void {
  witnessSpell(play, caster, spell, shapes);
}

const EFFECT_STEPS: Record<Effect, readonly (typeof witness)[]> = {
  damage: [blast, witness],
  missileflight: [enchant, witness],
  swamp: [swamp, witness],
  ambush: [hide],
  // Its immediate check takes in any Awe.
  pestilence: [witness, pestilence],
};

export function takeEffect(play: Play, caster: Unit, spell: Spell, aim: Aim): void {
  const { board } = play;
  const shapes = spellShapes(board, spell, caster, aim.points);
  const until = spell.duration ? board.battle.turn + spell.duration - 1 : null;
  for (const step of EFFECT_STEPS[spell.effect]) step(play, { caster, spell, shapes, aim, until });
}

/** swamp.growth */
function grown(play: Play, area: Area): Area {
  if (!area.growthTurns) return area;
  const shapes = area.shapes.map((shape) => {
    if (shape.type !== "circle") return shape;
    const radius = shape.radius + area.growth;
    const values = { spell: area.name, radius: rounded(radius) };
    notify(play, "swamp.growth", "swampGrows", undefined, { values });
    return { ...shape, radius };
  });
  return { ...area, shapes, growthTurns: area.growthTurns - 1 };
}

/** As the magic step opens: old blasts fade, swamps grow, and prepared spells take effect. */
export function landPendingSpells(play: Play): void {
  const { board } = play;
  if (board.areas.length) {
    const lasting = board.areas.filter(({ kind }) => kind !== "blast");
    board.areas = lasting.map((area) => grown(play, area));
  }
  for (const caster of board.units()) {
    const { pending } = caster;
    if (!pending || pending.turn > board.battle.turn) continue;
    const spell = spellOf(board.update(caster.id, { pending: null }), pending.spell);
    if (spell && standing(caster)) takeEffect(play, caster, spell, pending);
  }
}
