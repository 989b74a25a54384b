import { expect, test } from "vitest";
import { BOWS, troop, warGame } from "../../test/support/war-game.ts";
import { seededDice } from "../rules/dice.ts";
import { GENERAL } from "./general.ts";
import { OpeningBook } from "./opening-book.ts";
import { playOut } from "./play-out.ts";

test("battles that open from the book end as they would without it, and deploy only once", () => {
  const units = [troop("a", 45, 60), troop("a2", 55, 60, BOWS), troop("b", 50, 44)];
  const state = warGame("deployment", units, { turnLimit: 2 }).board.state();
  let deployments = 0;
  const counting = {
    ...GENERAL,
    plan(...step) {
      if (!step[0].battle.turn) deployments++;
      return GENERAL.plan(...step);
    },
  };
  const book = new OpeningBook(state, { a: counting, b: GENERAL });
  for (let seed = 0; seed < 12; seed++) {
    const dice = seededDice(seed);
    const plain = playOut(state, { a: GENERAL, b: GENERAL }, seededDice(seed));
    expect(playOut(book.open(dice), book.players, dice).state()).toEqual(plain.state());
  }
  expect(deployments).toBe(1);
});
