import { modifiersOf, type Context } from "../ability/modifiers.ts";
import { modifier, rating, type Modifier, type Rating } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { holds } from "../formation/formations.ts";
import { faceToward, type Face } from "../geometry/rect.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import { standsOn } from "../terrain/terrain.ts";
import { footprint, isSkirmishing } from "../unit/footprint.ts";
import { isAloft, isBuilding, lineOf, type Unit } from "../unit/unit.ts";
import { faceTouched } from "./engagement.ts";

export const SAVE_DIE = 10;

export type Cover = "none" | "light" | "heavy";

/** attack.armor */
export function saves(rules: HouseRules, armor: number, roll: number): boolean {
  return roll > rules.saveFailsUpTo && (rules.saveOnEqual ? roll >= armor : roll > armor);
}

/** building.hits: a building has no save. */
export function armorOf(
  board: Board,
  target: Unit,
  modifiers: Modifier[] = [],
  context?: Context,
): Rating | null {
  if (isBuilding(target)) return null;
  return rating(lineOf(target).armor, [
    ...modifiers,
    ...modifiersOf(board, target, "armor", context),
  ]);
}

export function faceModifiers(rules: HouseRules, face: Face): Modifier[] {
  if (face === "front") return [];
  return [modifier("melee.facing", face, face === "flank" ? rules.flankArmor : rules.rearArmor)];
}

export function coverModifiers(rules: HouseRules, cover: Cover): Modifier[] {
  if (cover === "light") return [modifier("missile.sight", "lightCover", rules.lightCoverArmor)];
  if (cover === "heavy") return [modifier("missile.sight", "heavyCover", rules.heavyCoverArmor)];
  return [];
}

export function shelter({ rules }: Board, target: Unit): Modifier[] {
  return target.inside ? [modifier("building.hits", "indoors", rules.heavyCoverArmor)] : [];
}

export function meleeArmor(board: Board, attacker: Unit, target: Unit): Rating | null {
  const { rules } = board;
  const swooping = attacker.altitude !== target.altitude;
  const face = swooping ? "front" : faceTouched(target, attacker);
  const bristling = face === "flank" && holds(target, "pikeBlock");
  const modifiers = [...(bristling ? [] : faceModifiers(rules, face)), ...shelter(board, target)];
  if (standsOn(board, target, "hill") && !standsOn(board, attacker, "hill") && !isAloft(attacker)) {
    modifiers.push(modifier("melee.facing", "highGround", rules.highGroundArmor));
  }
  if (standsOn(board, target, "swamp")) {
    modifiers.push(modifier("terrain.effects", "swamp", rules.swampArmor));
  }
  if (face === "front" && holds(target, "shieldWall")) {
    modifiers.push(modifier("formation.special", "shieldWall", -1));
  }
  return armorOf(board, target, modifiers, { during: "melee", opponent: attacker });
}

function coverOf(board: Board, target: Unit): Cover {
  if (standsOn(board, target, "denseForest")) return "heavy";
  return standsOn(board, target, "lightForest") ? "light" : "none";
}

export function missileArmor(board: Board, shooter: Unit, target: Unit): Rating | null {
  const context: Context = { during: "missile", opponent: shooter };
  if (target.inside) return armorOf(board, target, shelter(board, target), context);
  const modifiers = coverModifiers(board.rules, coverOf(board, target));
  if (isSkirmishing(target)) {
    modifiers.push(modifier("formation.skirmish", "skirmishing", board.rules.skirmishArmor));
  }
  if (holds(target, "shieldWall") && faceToward(footprint(target), shooter) === "front") {
    modifiers.push(modifier("formation.special", "shieldWall", -3));
  }
  return armorOf(board, target, modifiers, context);
}
