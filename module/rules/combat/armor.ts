import { modifiersOf, type Context } from "../ability/modifiers.ts";
import { modifier, rating, type Modifier, type Rating } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { holds } from "../formation/formations.ts";
import { faceToward, type Face } from "../geometry/rect.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import { meleeCover, missileCover } from "../terrain/cover.ts";
import { levelOf } from "../terrain/height.ts";
import type { Cover, TerrainKind } from "../terrain/kinds.ts";
import { kindsUnder } from "../terrain/terrain.ts";
import { footprint, isSkirmishing } from "../unit/footprint.ts";
import { isAloft, isBuilding, lineOf, type Unit } from "../unit/unit.ts";
import { capturesFrom } from "./captives.ts";
import { faceTouched } from "./engagement.ts";

export const SAVE_DIE = 10;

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

/** A card gives a GM's own kind by its name. */
function named({ name }: TerrainKind, line: Modifier): Modifier {
  return name ? { ...line, reason: "adjustment", name } : line;
}

function terrainCover({ rules }: Board, kind: TerrainKind | undefined): Modifier[] {
  if (!kind) return [];
  return coverModifiers(rules, kind.cover).map((line) =>
    named(
      kind,
      kind.shelters === "behind" ? modifier("terrain.effects", "behindWall", line.value) : line,
    ),
  );
}

/** Of the terrains under a unit, the one that changes its AR the most. */
function footing(board: Board, unit: Unit): Modifier[] {
  const [kind] = kindsUnder(board, unit).sort((a, b) => Math.abs(b.armor) - Math.abs(a.armor));
  if (!kind?.armor) return [];
  return [
    named(
      kind,
      modifier("terrain.effects", kind.footing === "wet" ? "swamp" : "footing", kind.armor),
    ),
  ];
}

export function meleeArmor(board: Board, attacker: Unit, target: Unit): Rating | null {
  const { rules } = board;
  const swooping = attacker.altitude !== target.altitude;
  const face = swooping ? "front" : faceTouched(target, attacker);
  const bristling = face === "flank" && holds(target, "pikeBlock");
  const modifiers = [...(bristling ? [] : faceModifiers(rules, face)), ...shelter(board, target)];
  if (!isAloft(target) && !isAloft(attacker) && levelOf(board, target) > levelOf(board, attacker)) {
    modifiers.push(modifier("melee.facing", "highGround", rules.highGroundArmor));
  }
  modifiers.push(
    ...footing(board, target),
    ...terrainCover(board, meleeCover(board, attacker, target)),
  );
  if (face === "front" && holds(target, "shieldWall")) {
    modifiers.push(modifier("formation.special", "shieldWall", -1));
  }
  if (capturesFrom(board, attacker, target)) {
    modifiers.push(modifier("captives.taking", "capturing", rules.captureArmor));
  }
  return armorOf(board, target, modifiers, { during: "melee", opponent: attacker });
}

export function missileArmor(board: Board, shooter: Unit, target: Unit): Rating | null {
  const context: Context = { during: "missile", opponent: shooter };
  if (target.inside) return armorOf(board, target, shelter(board, target), context);
  const modifiers = terrainCover(board, missileCover(board, shooter, target));
  if (isSkirmishing(target)) {
    modifiers.push(modifier("formation.skirmish", "skirmishing", board.rules.skirmishArmor));
  }
  if (holds(target, "shieldWall") && faceToward(footprint(target), shooter) === "front") {
    modifiers.push(modifier("formation.special", "shieldWall", -3));
  }
  return armorOf(board, target, modifiers, context);
}
