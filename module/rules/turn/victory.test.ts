import { expect, test } from "vitest";
import { troop, warGame } from "../../../test/support/war-game.ts";

test.each([
  [0, 5, null],
  [0, 6, { winner: "a", verdict: "spent" }],
  [7, 6, { winner: "b", verdict: "points" }],
])("turn.victory: armies of ten that lose %i and %i give up at 60%%", (a, b, result) => {
  const ten = { figures: 10 };
  const game = warGame("missile", [troop("a", 50, 80, ten), troop("b", 50, 20, ten)]);
  game.board.update("a", { lost: a });
  game.board.update("b", { lost: b });
  game.skipTo(2, "charge");
  expect(game.board.battle.result).toEqual(result);
});
