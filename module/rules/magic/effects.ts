import type { Attack } from "../battle/events.ts";
import { notify, rounded, type Play } from "../battle/play.ts";
import type { Area } from "../battle/state.ts";
import { setAlight } from "../building/fire.ts";
import { awayFrom, takeHits } from "../combat/casualties.ts";
import { visibleTarget } from "../combat/engagement.ts";
import { rollAttack } from "../combat/roll.ts";
import { witnessSpell } from "../morale/first-shock.ts";
import { checkAtOnce } from "../morale/step-checks.ts";
import { addTrigger } from "../morale/triggers.ts";
import { standing, type Unit } from "../unit/unit.ts";
import { conceal } from "./ambush.ts";
import { spellOf } from "./casting.ts";
import { caughtIn, chosenFigures, type Casting } from "./caught.ts";
import { dispel } from "./dispel.ts";
import { give, heal, hex, rally } from "./gifts.ts";
import { exposeToPestilence } from "./pestilence.ts";
import { isCastOnUnit, spellShapes } from "./spell-area.ts";
import { effectOf, type Aim, type Effect, type Spell } from "./spell.ts";
import { spellAttack } from "./template.ts";

function addArea(
  play: Play,
  { caster, spell, shapes, until }: Casting,
  area: Pick<Area, "kind"> & Partial<Area>,
): void {
  const plain = { id: play.newId(), name: spell.name, shapes, until, growth: 0, growthTurns: 0 };
  play.board.areas = [...play.board.areas, { ...plain, caster: caster.id, ...area }];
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

/** The mark stays through the next turn, since this one may end with the spell. */
function mark(play: Play, casting: Casting): void {
  addArea(play, casting, { kind: "blast", until: play.board.battle.turn + 1 });
}

function warnOfNobody(play: Play, { caught }: Casting): void {
  if (!caught.length) notify(play, "magic.areas", "catchesNobody");
}

function strike(play: Play, { caster, spell, caught }: Casting): void {
  const { board } = play;
  for (const { unit: id, figures } of caught) {
    const attack = spellAttack(board, caster, spell, board.unit(id), figures.length);
    const values = { spell: spell.name, hits: attack.sureHits ?? 0 };
    if (attack.sureHits) notify(play, "magic.strike", "neverMisses", id, { values });
    landSpell(play, caster, attack, rollAttack(play, attack).unsaved);
    if (spell.fire) setAlight(play, id);
  }
}

/** pestilence.morale: those inside are struck, and then check at once. */
function pestilence(play: Play, casting: Casting): void {
  addArea(play, casting, { kind: "pestilence" });
  const inside = casting.caught.map(({ unit }) => unit);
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

function makeTerrain(play: Play, casting: Casting): void {
  const { name, terrain } = casting.spell;
  addArea(play, casting, { kind: "terrain", terrain });
  const details = { values: { spell: name }, terms: { terrain: `Terrain.${terrain}` } };
  notify(play, "magic.terrain", "terrainAppears", undefined, details);
}

function enchant(play: Play, { caster, spell, until, aim }: Casting): void {
  const target = visibleTarget(play.board, aim.target);
  if (!target) return;
  const figures = chosenFigures(spell, caster, target).length;
  play.board.update(target.id, {
    enchanted: [...target.enchanted, { name: spell.name, figures, until, caster: caster.id }],
  });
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
  damage: [mark, warnOfNobody, strike, witness],
  strike: [warnOfNobody, strike, witness],
  boon: [warnOfNobody, give, witness],
  hex: [warnOfNobody, witness, hex],
  aura: [warnOfNobody, give, witness],
  heal: [warnOfNobody, heal, witness],
  rally: [warnOfNobody, rally, witness],
  dispel: [dispel, witness],
  terrain: [makeTerrain, witness],
  missileflight: [enchant, witness],
  swamp: [swamp, witness],
  ambush: [hide],
  // Its immediate check takes in any Awe.
  pestilence: [witness, pestilence],
};

function rollDuration(play: Play, spell: Spell): number {
  if (!spell.durationDie || !effectOf(spell).fields.includes("durationDie")) return spell.duration;
  const [roll] = play.dice(1, spell.durationDie);
  const turns = spell.duration + roll;
  const values = { spell: spell.name, faces: spell.durationDie, roll, plus: spell.duration, turns };
  notify(play, "magic.gifts", "lasts", undefined, { values });
  return turns;
}

export function takeEffect(play: Play, caster: Unit, spell: Spell, aim: Aim): void {
  const { board } = play;
  const shapes = spellShapes(board, spell, caster, aim.points);
  const target = isCastOnUnit(spell) && visibleTarget(board, aim.target);
  const caught = target
    ? [{ unit: target.id, figures: chosenFigures(spell, caster, target) }]
    : caughtIn(board, caster, spell, shapes);
  const turns = rollDuration(play, spell);
  const until = turns ? board.battle.turn + turns - 1 : null;
  const casting = { caster, spell, shapes, aim, caught, until };
  for (const step of EFFECT_STEPS[spell.effect]) step(play, casting);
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
