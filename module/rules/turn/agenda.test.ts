import { expect, test } from "vitest";
import { randomBattle } from "../../../test/support/random-battle.ts";
import { GENERAL } from "../../opponent/general.ts";
import { playOut } from "../../opponent/play-out.ts";
import { randomPlayer } from "../../../test/support/simple-players.ts";
import { seededDice } from "../dice.ts";
import { SIDE_IDS } from "../unit/record.ts";
import { Agenda } from "./agenda.ts";
import { tasksOf } from "./to-do.ts";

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
