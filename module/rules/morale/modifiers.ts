import { modifiersAmong, type Context } from "../ability/modifiers.ts";
import { modifier, rating, type Modifier, type Rating } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { enemiesTouching, faceTouched } from "../combat/engagement.ts";
import { holds } from "../formation/formations.ts";
import { charismaOver, commandersOf } from "../hero/command.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import { isTroop } from "../unit/profile.ts";
import { TRIGGER_RULES, type Trigger } from "../unit/record.ts";
import { isAloft, lineOf, type Unit } from "../unit/unit.ts";
import { MORALE_DICE } from "./check.ts";
import { hasLostShare } from "./triggers.ts";

export const MAZTICAN_MELEE = modifier("morale.maztican-melee", "mazticanMelee", -1);

function triggerModifiers(rules: HouseRules, unit: Unit, triggers: readonly Trigger[]): Modifier[] {
  const own = triggers.map(({ kind, modifier: value }) => {
    const named = kind === "gunpowder" || kind === "horror" || kind === "pestilence";
    return modifier(TRIGGER_RULES[kind], named ? kind : "situation", value);
  });
  const cumulative = triggers.length > 1 && (unit.profile.maztican || rules.cumulativeForAll);
  if (!cumulative) return own;
  return [modifier("morale.cumulative", "extraTriggers", 1 - triggers.length), ...own];
}

function conditionModifiers(rules: HouseRules, unit: Unit): Modifier[] {
  const modifiers: Modifier[] = [];
  const add = (reason: Modifier["reason"], value: number): void => {
    modifiers.push(modifier("morale.modifiers", reason, value));
  };
  if (unit.morale === "shaken") add("shaken", rules.shakenMorale);
  if (unit.morale === "routed") add("routed", rules.routedMorale);
  if (hasLostShare(unit, 0.5)) add("halfLost", rules.halfLostMorale);
  else if (hasLostShare(unit, 0.25)) add("quarterLost", rules.quarterLostMorale);
  if (unit.thisTurn.awed) modifiers.push(modifier("fear.awe", "awe", rules.aweMorale));
  // flying.eagles
  const bornToIt = unit.profile.knighthood === "eagle" && unit.form === "animal";
  if (isAloft(unit) && !bornToIt) {
    modifiers.push(modifier("flying.rules", "inFlight", rules.flyingMorale));
  }
  return modifiers;
}

function placeModifiers(board: Board, unit: Unit, enemies: readonly Unit[]): Modifier[] {
  const { rules, battle } = board;
  const modifiers: Modifier[] = [];
  const faces = enemies.map((enemy) => faceTouched(unit, enemy));
  if (faces.includes("rear")) {
    modifiers.push(modifier("morale.modifiers", "enemyOnRear", rules.rearMorale));
  } else if (faces.includes("flank") && !holds(unit, "pikeBlock")) {
    modifiers.push(modifier("morale.modifiers", "enemyOnFlank", rules.flankMorale));
  }
  const grappling = battle.step === "melee" && enemies.some(({ profile }) => isTroop(profile));
  if (grappling && unit.profile.maztican) modifiers.push(MAZTICAN_MELEE);
  return modifiers;
}

export function commandModifiers(board: Board, unit: Unit): Modifier[] {
  const commanders = commandersOf(board, unit);
  if (!commanders.length) return [];
  const presence = modifier("hero.command", "commander", board.rules.commandMorale);
  const charisma = charismaOver(unit, commanders);
  return charisma ? [presence, modifier("hero.command", "charisma", charisma)] : [presence];
}

/** A unit's ML for a check with these triggers, with every modifier. */
export function moraleRating(
  board: Board,
  unit: Unit,
  triggers: readonly Trigger[],
  more: readonly Modifier[] = [],
  context?: Context,
): Rating {
  const enemies = enemiesTouching(board, unit);
  const morale = rating(lineOf(unit).morale, [
    ...triggerModifiers(board.rules, unit, triggers),
    ...conditionModifiers(board.rules, unit),
    ...placeModifiers(board, unit, enemies),
    ...commandModifiers(board, unit),
    ...more,
    ...modifiersAmong(board, unit, "morale", enemies, context),
  ]);
  // One that is fearless only for now still checks, with an ML that no roll fails.
  const [fearless] = modifiersAmong(board, unit, "fearless", enemies, context);
  if (!fearless) return morale;
  const sure = MORALE_DICE.count * MORALE_DICE.faces + Number(!board.rules.passOnEqual);
  const value = Math.max(0, sure - morale.value);
  return rating(morale.base, [...morale.modifiers, { ...fearless, value }]);
}
