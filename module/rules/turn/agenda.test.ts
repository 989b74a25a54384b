import { expect, test } from "vitest";
import { randomBattle } from "../../../test/support/random-battle.ts";
import { troop, warGame } from "../../../test/support/war-game.ts";
import { GENERAL } from "../../opponent/general.ts";
import { playOut } from "../../opponent/play-out.ts";
import { randomPlayer } from "../../../test/support/simple-players.ts";
import { commandsFor, type Command } from "../battle/commands.ts";
import { boardSeenBy } from "../battle/view.ts";
import { seededDice } from "../dice.ts";
import { SIDE_IDS } from "../unit/record.ts";
import { Agenda } from "./agenda.ts";
import { tasksOf, type Task } from "./to-do.ts";

test("an agenda kept through a battle gives the tasks that a fresh look would", () => {
  for (let seed = 0; seed < 12; seed++) {
    const dice = seededDice(seed);
    const agenda = new Agenda();
    playOut(randomBattle(dice), { a: GENERAL, b: randomPlayer(dice) }, dice, (board) => {
      for (const side of SIDE_IDS) {
        expect(agenda.tasksOf(board, side)).toEqual(tasksOf(board, side));
      }
    });
  }
});

const COMMAND_FOR: Partial<Record<Task, Command>> = { deploy: "move", assault: "batter" };

test("for each task on a side's agenda, the unit has a command that is not refused", () => {
  const seen = new Set<Task>();
  for (let seed = 0; seed < 4; seed++) {
    const dice = seededDice(seed);
    const agendas = { a: new Agenda(), b: new Agenda() };
    playOut(randomBattle(dice), { a: GENERAL, b: randomPlayer(dice) }, dice, (board) => {
      for (const side of SIDE_IDS) {
        const view = boardSeenBy(board, (unit) => unit.side === side);
        for (const { unit, task } of agendas[side].tasksOf(view, side)) {
          const isIndoors = task === "move" && view.unit(unit).inside;
          const command = isIndoors ? "leave" : (COMMAND_FOR[task] ?? task);
          const offer = commandsFor(view, view.unit(unit)).find((it) => it.command === command);
          seen.add(task);
          expect(offer, `${unit} in battle ${seed}`).toEqual({ command });
        }
      }
    });
  }
  expect([...seen]).toEqual(expect.arrayContaining(["declareCharge", "move", "shoot", "melee"]));
});

test("morale.rally: a router in contact is not asked to rally, since it may not try", () => {
  const routed = { morale: "routed" };
  const units = [troop("a", 50, 50, routed), troop("a2", 20, 70, routed), troop("b", 50, 50)];
  expect(tasksOf(warGame("firstMove", units).board, "a")).toEqual([{ unit: "a2", task: "rally" }]);
});
