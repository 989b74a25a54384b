import { MutableBoard, type Board } from "../battle/board.ts";
import type { Role } from "../battle/roles.ts";
import { distance } from "../geometry/point.ts";
import type { Rect } from "../geometry/rect.ts";
import { footprint } from "../unit/footprint.ts";
import type { SideId } from "../unit/record.ts";
import type { Unit } from "../unit/unit.ts";
import { taskOf, tasksOf, type Task } from "./to-do.ts";

interface Finding {
  task: Task | false;
  /** No unit further than this many inches from the centre had a part in the answer. */
  horizon: number;
}

/** A board that notes how far around a unit the rules look. */
class WatchedBoard extends MutableBoard {
  #centre = { x: 0, y: 0 };
  #horizon = 0;

  examine(unit: Unit): Finding {
    [this.#centre, this.#horizon] = [unit, 0];
    return { task: taskOf(this, unit), horizon: this.#horizon };
  }

  override near(box: Rect, inches: number): Unit[] {
    this.#horizon = Math.max(this.#horizon, distance(this.#centre, box) + box.radius + inches);
    return super.near(box, inches);
  }

  override units(): readonly Unit[] {
    this.#horizon = Infinity;
    return super.units();
  }

  override all(role: Role): Unit[] {
    if (role !== "ambushers") this.#horizon = Infinity;
    return super.all(role);
  }

  override find(id: string): Unit | undefined {
    this.#horizon = Infinity;
    return super.find(id);
  }
}

/** All that a task rests on but the units near by. Nobody who is done with the step is asked. */
function settingOf(board: Board): unknown[] {
  const terms = JSON.stringify([{ ...board.battle, done: null }, board.table]);
  return [terms, board.rules, ...board.ground, ...board.areas, ...board.all("ambushers")];
}

function sameItems(these: unknown[], those: unknown[]): boolean {
  return these.length === those.length && these.every((item, index) => item === those[index]);
}

/** The units that the other board lacks, or has otherwise. Most keep their place in the list. */
function onlyOn(board: Board, other: Board): Unit[] {
  const others = other.units();
  return board.units().filter((unit, at) => unit !== others[at] && other.find(unit.id) !== unit);
}

function apartFromLog(unit: Unit): string {
  return JSON.stringify({ ...unit, profile: null, thisTurn: null });
}

/** In the charge step a unit's log matters to itself alone, so its declaration is nothing to others. */
function hasOnlyDeclared(before: Board, board: Board, id: string): boolean {
  const [was, is] = [before.find(id), board.find(id)];
  if (board.battle.step !== "charge" || !was || was.profile !== is?.profile) return false;
  return apartFromLog(was) === apartFromLog(is);
}

/** `tasksOf` for a battle that changes a little at a time: it looks again only near a change. */
export class Agenda {
  #board: WatchedBoard | undefined;
  #setting: unknown[] = [];
  readonly #findings = new Map<Unit, Finding>();

  tasksOf(board: Board, side: SideId): ReturnType<typeof tasksOf> {
    const watched = this.#catchUp(board);
    return tasksOf(board, side, (unit) => {
      if (!this.#findings.has(unit)) this.#findings.set(unit, watched.examine(unit));
      return this.#findings.get(unit)!.task;
    });
  }

  #catchUp(board: Board): WatchedBoard {
    const [before, setting] = [this.#board, settingOf(board)];
    if (!before || !sameItems(this.#setting, setting)) this.#findings.clear();
    else {
      const differing = [...onlyOn(before, board), ...onlyOn(board, before)];
      if (!differing.length && before.battle === board.battle) return before;
      const changes = differing
        .filter(({ id }) => !hasOnlyDeclared(before, board, id))
        .map(footprint);
      this.#findings.forEach(({ horizon }, unit) => {
        const isSeen = (box: Rect): boolean => distance(unit, box) - box.radius < horizon + 0.1;
        if (changes.some(isSeen)) this.#findings.delete(unit);
      });
    }
    this.#setting = setting;
    return (this.#board = new WatchedBoard(board.state(), board));
  }
}
