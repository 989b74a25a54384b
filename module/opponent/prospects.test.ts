import { expect, test } from "vitest";
import { hero, troop, warGame } from "../../test/support/war-game.ts";
import { resolveOrder } from "../rules/battle/resolve.ts";
import { harm } from "./evaluation.ts";
import { gainOf } from "./prospects.ts";

test.each([1, 10])("a rally counts for its chance, though both dice show %i", (face) => {
  const units = [troop("a", 50, 70, { morale: "shaken" }), troop("a2", 20, 70), troop("b", 50, 20)];
  const { board } = warGame("firstMove", units);
  const outcome = resolveOrder(board, { type: "rally", unit: "a" }, { dice: () => [face, face] });
  // ML 11, −1 for being shaken and +1 for a Maztican, passes 55 times in 100. It regains a fifth of 12.
  expect(gainOf(board, outcome, "a")).toBeCloseTo(0.55 * 2.4);
  expect(gainOf(board, outcome, "b")).toBeCloseTo(-0.55 * 2.4);
});

test("troops with a commander by them stand to lose as little as those with 1 more ML", () => {
  const lossOf = (...units) => {
    const game = warGame("melee", [...units, troop("b", 50, 20)]);
    return harm(game.board, game.unit("a"), 3);
  };
  const led = lossOf(troop("a", 50, 70), hero("aChief", 50, 75, { command: 12 }));
  expect(led).toBeLessThan(lossOf(troop("a", 50, 70)));
  expect(led).toBeCloseTo(lossOf(troop("a", 50, 70, { ml: 12 })));
});
