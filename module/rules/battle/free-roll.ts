import { armorOf, coverModifiers, faceModifiers } from "../combat/armor.ts";
import { casualtiesFrom } from "../combat/casualties.ts";
import { meleePool } from "../combat/melee.ts";
import { missilePool } from "../combat/missile.ts";
import { rollAttack } from "../combat/roll.ts";
import { burstBarrels } from "../combat/shooting.ts";
import type { Dice } from "../dice.ts";
import { natureObjections, swapForm } from "../knight/forms.ts";
import { spellOf } from "../magic/casting.ts";
import { isCastOnUnit, spellCount } from "../magic/spell-area.ts";
import { effectOf } from "../magic/spell.ts";
import { spellAttack } from "../magic/template.ts";
import { checkObjections, rollCheck } from "../morale/check.ts";
import { lowerState, stateAfterFailure } from "../morale/failure.ts";
import { MAZTICAN_MELEE, moraleRating } from "../morale/modifiers.ts";
import { rollRally } from "../morale/rally.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import { BLANK_LINE, BLANK_PROFILE, LIMITS } from "../unit/profile.ts";
import { BLANK_RECORD, type Trigger } from "../unit/record.ts";
import { lineOf, newUnit, standing, type Unit } from "../unit/unit.ts";
import type { Attack, Refusal } from "./events.ts";
import { MutableBoard } from "./board.ts";
import type { FreeOrder, FreeTarget } from "./free-orders.ts";
import { hardRefusal, firstOf, notify, type Play } from "./play.ts";
import type { Outcome } from "./resolve.ts";
import { newBattle } from "./state.ts";

/** The id that the events give to a target which is on no canvas. */
export const FREE_TARGET = "target";

type FreeAttack = Extract<FreeOrder, { target: FreeTarget }>;

function* attackObjections(unit: Unit, order: FreeAttack): Iterable<Refusal> {
  const line = lineOf(unit);
  const most = standing(unit);
  if (order.type === "melee" && !line.attack)
    yield hardRefusal("melee.eligible", "cannotFight", unit);
  if (order.type === "shoot" && !line.missileAttack)
    yield hardRefusal("unit.roster", "noMissiles", unit);
  const spell = order.type === "cast" ? spellOf(unit, order.spell) : undefined;
  if (order.type === "cast" && !spell) yield hardRefusal("magic.casting", "noSuchSpell", unit);
  if (spell && !effectOf(spell).attacks) return;
  if (unit.morale === "routed") yield hardRefusal("morale.rout", "routed", unit);
  if (order.type !== "cast" && order.figures > most)
    yield hardRefusal(null, "badFigures", unit, { values: { most } });
}

function* objectionsTo(unit: Unit, order: FreeOrder): Iterable<Refusal> {
  if (!standing(unit)) yield hardRefusal(null, "destroyed", unit);
  if (order.type === "changeForm") yield* natureObjections(unit);
  else if (order.type === "rally") {
    if (unit.morale === "good") yield hardRefusal("morale.rally", "goodOrder", unit);
  } else if (order.type === "morale") yield* checkObjections(unit);
  else yield* attackObjections(unit, order);
}

function attackOf(play: Play, unit: Unit, target: Unit, order: FreeAttack): Attack | undefined {
  const { board } = play;
  const parties = { unit: unit.id, target: target.id, figures: [] };
  if (order.type === "melee") {
    const pools = [
      meleePool(board, unit, order.figures, { charging: order.charging, opponent: target }),
    ];
    const armor = armorOf(board, target, faceModifiers(board.rules, order.face), {
      during: "melee",
      opponent: unit,
    });
    return { kind: "melee", ...parties, pools, armor };
  }
  if (order.type === "shoot") {
    const pools = [missilePool(board, unit, order.figures, order.band, { opponent: target })];
    const armor = armorOf(board, target, coverModifiers(board.rules, order.cover), {
      during: "missile",
      opponent: unit,
    });
    return { kind: "missile", ...parties, pools, armor };
  }
  const spell = spellOf(unit, order.spell)!;
  notify(play, "magic.casting", "casts", unit.id, { values: { spell: spell.name } });
  if (!effectOf(spell).attacks) return undefined;
  const most = isCastOnUnit(spell) ? spellCount(spell, unit) : Infinity;
  return spellAttack(board, unit, spell, target, Math.min(most, order.figures));
}

function attack(play: Play, unit: Unit, order: FreeAttack): void {
  const { name, armor, hits, people = "", traits = [], abilities = [] } = order.target;
  const profile = {
    ...BLANK_PROFILE,
    figures: LIMITS.figures.max,
    hits,
    people,
    traits,
    abilities,
    line: { ...BLANK_LINE, armor },
  };
  const target = newUnit({ id: FREE_TARGET, name, profile });
  const planned = attackOf(play, unit, target, order);
  if (!planned) return;
  const event = rollAttack(play, planned);
  const values = casualtiesFrom(play.board.rules, target, {
    hits: event.unsaved,
    mostKills: event.mostKills,
  });
  notify(play, "attack.casualties", "toll", FREE_TARGET, { values });
  if (order.type === "shoot") burstBarrels(play, unit.id, event);
}

function checkMorale(play: Play, unit: Unit, order: Extract<FreeOrder, { type: "morale" }>): void {
  const triggers = Array.from({ length: Math.max(1, order.triggers) }, (_, index): Trigger => {
    return { kind: "ordered", modifier: index ? 0 : order.modifier };
  });
  const grappling = order.inMelee && unit.profile.maztican ? [MAZTICAN_MELEE] : [];
  const morale = moraleRating(
    play.board,
    unit,
    triggers,
    grappling,
    order.inMelee ? { during: "melee" } : {},
  );
  const { passed, margin } = rollCheck(play, unit.id, "morale", morale);
  if (passed) return;
  const state = stateAfterFailure(play.board.rules, unit.morale, margin, false);
  lowerState(play, unit.id, state);
  if (state !== "routed") notify(play, "morale.failure", "shouldFallBack", unit.id);
}

/** A roll from a sheet with no battle running. It changes only the roller's own status. */
export function resolveFree(unit: Unit, order: FreeOrder, rules: HouseRules, dice: Dice): Outcome {
  const refusal = firstOf(objectionsTo(unit, order));
  if (refusal) return { refusal: { ...refusal, hard: true } };

  const battle = newBattle({ turnLimit: 1, light: ("light" in order && order.light) || "day" });
  const table = { x: 0, y: 0, facing: 0, width: 0, depth: 0 };
  const alone = { ...unit, ...BLANK_RECORD };
  const board = new MutableBoard({ battle, rules, table, ground: [], areas: [], units: [alone] });
  const play: Play = { board, dice, newId: () => "", events: [] };

  if (order.type === "changeForm") swapForm(play, unit.id);
  else if (order.type === "rally") rollRally(play, alone);
  else if (order.type === "morale") checkMorale(play, alone, order);
  else attack(play, alone, order);

  const { form, morale, lost, wounds } = board.unit(unit.id);
  const after = { ...unit, form, morale, lost, wounds };
  const changed = (["form", "morale", "lost", "wounds"] as const).some(
    (key) => after[key] !== unit[key],
  );
  const changes = { battle: null, areas: [], units: changed ? [{ before: unit, after }] : [] };
  return { events: play.events, changes };
}
