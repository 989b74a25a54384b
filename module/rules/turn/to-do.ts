import { spellsOf } from "../ability/breath.ts";
import type { Board } from "../battle/board.ts";
import { firstOf } from "../battle/play.ts";
import { batter } from "../building/assault.ts";
import { declareCharge } from "../charge/declare.ts";
import { isEngaged, unitsWithin } from "../combat/engagement.ts";
import { hasMeleeToFight } from "../combat/fight.ts";
import { shoot } from "../combat/shooting.ts";
import { hostOf } from "../hero/company.ts";
import { aimObjections, castRefusal } from "../magic/casting.ts";
import { couldAmbush } from "../magic/discovery.ts";
import { dispellable } from "../magic/dispel.ts";
import { isCastOnUnit, spellReach } from "../magic/spell-area.ts";
import { effectOf, type Spell } from "../magic/spell.ts";
import { mustRally, rally } from "../morale/rally.ts";
import { moveLeft } from "../movement/allowance.ts";
import type { SideId } from "../unit/record.ts";
import { areEnemies, isBuilding, isPresent, lineOf, type Unit } from "../unit/unit.ts";
import { commandIdOf, isDone, openCommands } from "./side-commands.ts";
import { actingSides, movingSide } from "./steps.ts";
import { isBroken } from "./victory.ts";

export type Task =
  "deploy" | "declareCharge" | "move" | "rally" | "cast" | "melee" | "assault" | "shoot";

/** Whether the spell could do anything from where the caster stands. */
function hasUse(board: Board, caster: Unit, spell: Spell): boolean {
  const { aim, attacks, hides } = effectOf(spell);
  const near = [caster, ...unitsWithin(board, caster, spellReach(spell, caster))];
  if (isCastOnUnit(spell) && !hides) {
    return near.some(
      (other) =>
        !(isBuilding(other) && other.side === caster.side) &&
        !firstOf(aimObjections(board, caster, spell, { points: [], target: other.id })),
    );
  }
  if (aim === "point") return dispellable(board, caster, near).length > 0;
  if (!attacks) return true;
  return near.some(
    (other) => areEnemies(caster, other) || (isBuilding(other) && other.side !== caster.side),
  );
}

function mayAssault(board: Board, unit: Unit): boolean {
  const buildings = [...batter.targets(board, unit)];
  return (
    buildings.some(({ side }) => side !== unit.side) && !firstOf(batter.unitObjections(board, unit))
  );
}

export function taskOf(board: Board, unit: Unit): Task | false {
  switch (board.battle.step) {
    case "deployment":
      return "deploy";
    case "initiative":
      return false;
    case "charge":
      if (firstOf(declareCharge.unitObjections(board, unit))) return false;
      return !!firstOf(declareCharge.targets(board, unit)) && "declareCharge";
    case "firstMove":
    case "secondMove":
      if (unit.morale === "routed") return mustRally(unit) && "rally";
      return (
        moveLeft(board, unit) > 0.05 && !hostOf(board, unit) && !isEngaged(board, unit) && "move"
      );
    case "magic": {
      const castable = (spell: Spell): boolean =>
        !castRefusal(board, unit, spell) && hasUse(board, unit, spell);
      return spellsOf(unit.profile).some(castable) && "cast";
    }
    case "melee":
      return hasMeleeToFight(board, unit) ? "melee" : mayAssault(board, unit) && "assault";
    case "missile":
      if (!lineOf(unit).missileAttack || firstOf(shoot.unitObjections(board, unit))) return false;
      return !!firstOf(shoot.targets(board, unit)) && "shoot";
  }
}

function isInPlay({ battle }: Board, unit: Unit, side: SideId): boolean {
  if (unit.side !== side || !isPresent(unit) || isBuilding(unit)) return false;
  return !battle.done.length || !isDone(battle, { side, command: commandIdOf(battle, unit) });
}

function isActing(board: Board, side: SideId): boolean {
  const { battle } = board;
  if (!actingSides(battle).includes(side)) return false;
  return !battle.done.length || openCommands(board, side).length > 0;
}

/** A side's units that may still act in this step. */
export function unitsToAct(board: Board, side: SideId): Unit[] {
  return isActing(board, side) ? board.units().filter((unit) => isInPlay(board, unit, side)) : [];
}

/** What a side's units can still do in this step. */
export function tasksOf(
  board: Board,
  side: SideId,
  findTask: (unit: Unit) => Task | false = (unit) => taskOf(board, unit),
): { unit: string; task: Task }[] {
  const tasks: { unit: string; task: Task }[] = [];
  for (const unit of unitsToAct(board, side)) {
    const task = findTask(unit);
    // A router in contact cannot try, and runs on as the step closes.
    if (task === "rally" && firstOf(rally.objections(board, { type: task, unit: unit.id })))
      continue;
    if (task) tasks.push({ unit: unit.id, task });
  }
  return tasks;
}

/** A unit that has spent its move may yet turn, shoot or land, so it keeps the step open. */
function keepsStepOpen(board: Board, unit: Unit): boolean {
  const moving = movingSide(board.battle) && unit.morale !== "routed";
  if (moving) return (!unit.thisTurn.halted || unit.thisTurn.freeTurn) && !hostOf(board, unit);
  return taskOf(board, unit) !== false;
}

/**
 * ambush.reveal: ambushers get their chance to charge, to move, and to save their side from defeat.
 * The step waits whether or not an ambush has been laid, or its waiting would tell of one.
 */
function waitsForAmbush(board: Board, side: SideId): boolean {
  const { step } = board.battle;
  if (step === "magic" || step === "melee") return false;
  if (step === "missile" && !isBroken(board, side)) return false;
  return couldAmbush(board, side);
}

export function isAwaited(board: Board, side: SideId): boolean {
  const { step, first } = board.battle;
  if (!isActing(board, side)) return false;
  if (step === "deployment") return true;
  if (step === "initiative") return !first;
  const [units, { lastBusy }] = [board.units(), board];
  // From the last busy unit, so that a step's orders do not each go over all the idle ones again.
  for (let count = 0; count < units.length; count++) {
    const place = (lastBusy[side] + count) % units.length;
    if (!isInPlay(board, units[place], side) || !keepsStepOpen(board, units[place])) continue;
    lastBusy[side] = place;
    return true;
  }
  return waitsForAmbush(board, side);
}

/** The sides for which the step is waiting. When there are none, it passes by itself. */
export function waitingFor(board: Board): SideId[] {
  return actingSides(board.battle).filter((side) => isAwaited(board, side));
}

/** The ids of a side's commands for which the step is waiting, the main body among them. */
export function commandsAwaited(board: Board, side: SideId): string[] {
  if (!isAwaited(board, side)) return [];
  const { battle } = board;
  const open = openCommands(board, side);
  const waitsForAll = ["deployment", "initiative"].includes(battle.step);
  if (open.length === 1 || waitsForAll || waitsForAmbush(board, side)) return open;
  const isBusy = (unit: Unit, command: string): boolean =>
    commandIdOf(battle, unit) === command &&
    isInPlay(board, unit, side) &&
    keepsStepOpen(board, unit);
  return open.filter((command) => board.units().some((unit) => isBusy(unit, command)));
}
