import { expect, test } from "vitest";
import { ofType, troop, warGame } from "../../../test/support/war-game.ts";
import { endingOf } from "./victory.ts";

test.each([
  [0, 5, null, undefined],
  [0, 6, { winner: "a", verdict: "spent" }, undefined],
  [7, 6, { winner: "b", verdict: "points" }, "bothSpent"],
])("turn.victory: armies of ten that lose %i and %i give up at 60%%", (a, b, result, cutShort) => {
  const ten = { figures: 10 };
  const game = warGame("missile", [troop("a", 50, 80, ten), troop("b", 50, 20, ten)]);
  game.board.update("a", { lost: a });
  game.board.update("b", { lost: b });
  const [told] = ofType(game.skipTo(2, "charge"), "result");
  expect(game.board.battle.result).toEqual(result);
  expect(told?.cutShort).toBe(cutShort);
  expect(endingOf(game.board)).toEqual(result && { ...result, cutShort });
});
