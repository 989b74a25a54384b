import { expect, it } from "vitest";
import { building, troop, warGame } from "../../../test/support/war-game.ts";
import { MutableBoard } from "../battle/board.ts";
import { roomRefusal } from "../movement/room.ts";
import { standDown } from "./stand-down.ts";

it("finds room for those who come back, and moves nobody else", () => {
  const stayer = troop("a1", 10, 1);
  const house = building("house", 30, 20, "hut");
  const others = [
    troop("b1", 10, 2, { presence: "fled", morale: "routed" }),
    troop("b2", 10, -3, { presence: "fled", morale: "routed" }),
    troop("a2", 10, 1, { presence: "reserve" }),
    troop("a3", 30, 20, { inside: { building: "house", width: 3, depth: 3 } }),
  ];
  const [main, party] = [troop("a4", 20, 9, { lost: 12 }), troop("a5", 5, 30, { figures: 4 })];
  const groups = [...others.map((it) => [it]), [stayer], [house], [main, party]];
  const state = warGame("melee", groups.flat()).board.state();

  const units = standDown(state, groups);
  const board = new MutableBoard({ ...state, units });
  expect(units.map((unit) => roomRefusal(board, unit))).toEqual(units.map(() => undefined));
  expect(units.filter((it) => it.presence !== "present" || it.morale !== "good")).toEqual([]);
  expect(units.slice(4)).toMatchObject([stayer, house, { profile: { figures: 16 }, lost: 12 }]);
});
