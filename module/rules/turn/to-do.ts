import type { Field } from "../battle/field.ts";
import { firstOf } from "../battle/play.ts";
import { hasTarget, legalTargets } from "../battle/targets.ts";
import { assaultObjections } from "../building/assault.ts";
import { declarationObjections } from "../charge/declare.ts";
import { unitsWithin } from "../combat/engagement.ts";
import { hasMeleeToFight } from "../combat/fight.ts";
import { shootingObjections } from "../combat/shooting.ts";
import { castRefusal, friendObjections } from "../magic/casting.ts";
import { couldAmbush } from "../magic/discovery.ts";
import { spellSize, startsAtCaster } from "../magic/shapes.ts";
import type { Spell } from "../magic/spell.ts";
import { mustRally } from "../morale/rally.ts";
import { moveLeft } from "../movement/allowance.ts";
import type { SideId } from "../unit/record.ts";
import { areEnemies, isBuilding, isPresent, lineOf, type Unit } from "../unit/unit.ts";
import { actingSides, movingSide } from "./steps.ts";
import { isBroken } from "./victory.ts";

export type Task =
  "deploy" | "declareCharge" | "move" | "rally" | "cast" | "melee" | "assault" | "shoot";

/** Whether the spell could do anything from where the caster stands. */
function hasUse(field: Field, caster: Unit, spell: Spell): boolean {
  if (spell.effect === "swamp" || spell.effect === "pestilence" || spell.effect === "ambush") {
    return true;
  }
  if (spell.effect === "missileflight") {
    const friends = unitsWithin(field, caster, spell.range);
    return [caster, ...friends].some((friend) => !firstOf(friendObjections(caster, spell, friend)));
  }
  const reach = spellSize(spell, caster) + (startsAtCaster(spell) ? 0 : spell.range);
  return unitsWithin(field, caster, reach).some(
    (other) => areEnemies(caster, other) || (isBuilding(other) && other.side !== caster.side),
  );
}

function mayAssault(field: Field, unit: Unit): boolean {
  const buildings = [...legalTargets(field, unit, "batter")];
  return (
    buildings.some(({ side }) => side !== unit.side) && !firstOf(assaultObjections(field, unit))
  );
}

export function taskOf(field: Field, unit: Unit): Task | false {
  switch (field.battle.step) {
    case "deployment":
      return "deploy";
    case "initiative":
      return false;
    case "charge":
      if (firstOf(declarationObjections(field, unit))) return false;
      return hasTarget(field, unit, "declareCharge") && "declareCharge";
    case "firstMove":
    case "secondMove":
      if (unit.morale === "routed") return mustRally(unit) && "rally";
      return moveLeft(field, unit) > 0.05 && "move";
    case "magic": {
      const castable = (spell: Spell): boolean =>
        !castRefusal(field, unit, spell) && hasUse(field, unit, spell);
      return unit.profile.spells.some(castable) && "cast";
    }
    case "melee":
      return hasMeleeToFight(field, unit) ? "melee" : mayAssault(field, unit) && "assault";
    case "missile":
      if (!lineOf(unit).missileAttack || firstOf(shootingObjections(field, unit))) return false;
      return hasTarget(field, unit, "shoot") && "shoot";
  }
}

function isInPlay(unit: Unit, side: SideId): boolean {
  return unit.side === side && isPresent(unit) && !isBuilding(unit);
}

function isActing({ battle }: Field, side: SideId): boolean {
  return actingSides(battle).includes(side) && !battle.done.includes(side);
}

/** What a side's units can still do in this step. */
export function tasksOf(
  field: Field,
  side: SideId,
  findTask: (unit: Unit) => Task | false = (unit) => taskOf(field, unit),
): { unit: string; task: Task }[] {
  if (!isActing(field, side)) return [];
  return field.units().flatMap((unit) => {
    const task = isInPlay(unit, side) && findTask(unit);
    return task ? [{ unit: unit.id, task }] : [];
  });
}

/** A unit that has spent its move may yet turn, shoot or land, so it keeps the step open. */
function keepsStepOpen(field: Field, unit: Unit): boolean {
  const moving = movingSide(field.battle) && unit.morale !== "routed";
  if (moving) return !unit.thisTurn.halted || unit.thisTurn.freeTurn;
  return taskOf(field, unit) !== false;
}

/**
 * ambush.reveal: ambushers get their chance to charge, to move, and to save their side from defeat.
 * The step waits whether or not an ambush has been laid, or its waiting would tell of one.
 */
function waitsForAmbush(field: Field, side: SideId): boolean {
  const { step } = field.battle;
  if (step === "magic" || step === "melee") return false;
  if (step === "missile" && !isBroken(field, side)) return false;
  return couldAmbush(field, side);
}

/**
 * Where the last search for a busy unit ended. The next starts there, so that a step's orders do
 * not each go over all the idle units again. It changes no answer.
 */
const lastBusy: Record<SideId, number> = { a: 0, b: 0 };

export function isAwaited(field: Field, side: SideId): boolean {
  const { step, first } = field.battle;
  if (!isActing(field, side)) return false;
  if (step === "deployment") return true;
  if (step === "initiative") return !first;
  const units = field.units();
  for (let count = 0; count < units.length; count++) {
    const place = (lastBusy[side] + count) % units.length;
    if (!isInPlay(units[place], side) || !keepsStepOpen(field, units[place])) continue;
    lastBusy[side] = place;
    return true;
  }
  return waitsForAmbush(field, side);
}

/** The sides for which the step is waiting. When there are none, it passes by itself. */
export function waitingFor(field: Field): SideId[] {
  return actingSides(field.battle).filter((side) => isAwaited(field, side));
}
