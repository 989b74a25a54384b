import { expect, test } from "vitest";
import { troop, warGame } from "../../../test/support/war-game.ts";
import { chargePath } from "../charge/charge-path.ts";
import { changed } from "../unit/changed.ts";
import { footprint } from "../unit/footprint.ts";
import { MutableBoard, type Board } from "./board.ts";

test("a role's list keeps the board's order as units come and go, and a fork has its own", () => {
  const { board } = warGame("firstMove", [
    troop("a", 20, 70),
    troop("a2", 50, 70),
    troop("b", 50, 20),
  ]);
  const fork = board.fork();
  const watchers = (): string[] => fork.all("firingAtWill").map(({ id }) => id);
  for (const id of ["b", "a2", "a"]) fork.update(id, { firesAtWill: true });
  expect(watchers()).toEqual(["a", "a2", "b"]);
  fork.update("a2", { firesAtWill: false });
  expect(watchers()).toEqual(["a", "b"]);
  expect(board.all("firingAtWill")).toEqual([]);
});

test("a charge is sought again once a bystander has moved", () => {
  const units = [troop("a", 50, 56), troop("a2", 20, 70), troop("b", 50, 44)];
  const board = warGame("charge", units).board.fork();
  const path = () => chargePath(board, board.unit("a"), board.unit("b"));
  expect(path().refusal).toBeUndefined();
  board.update("a2", { x: 50, y: 50 });
  expect(path().refusal).toMatchObject({ reason: "blocked", other: "a2" });
});

test("a charge is kept while others only declare theirs, and sought again after its own unit does", () => {
  const units = [troop("a", 50, 56), troop("a2", 20, 70), troop("b", 50, 44)];
  const board = warGame("charge", units).board.fork();
  const path = () => chargePath(board, board.unit("a"), board.unit("b"));
  const first = path();
  board.logTurn("a2", { charge: "declared" });
  expect(path()).toBe(first);
  board.logTurn("a", { charge: "declared" });
  expect(path().end.thisTurn.charge).toBe("declared");
});

test("a board that is made after an earlier one finds its own units, and leaves that one alone", () => {
  const units = [troop("a", 20, 70), troop("a2", 50, 70), troop("b", 50, 20)];
  const earlier = warGame("firstMove", units).board;
  const [a, a2, b] = earlier.units();
  const moved = changed(a2, { x: 50, y: 25, firesAtWill: true });
  const answers = (board: Board) => ({
    near: board.near(footprint(b), 6),
    firing: board.all("firingAtWill"),
    found: ["a", "a2", "b"].map((id) => board.find(id)),
  });
  const before = answers(earlier);
  for (const later of [
    [a, moved, b],
    [b, moved, a],
    [moved, b],
  ]) {
    const state = { ...earlier.state(), units: later };
    const board = new MutableBoard(state, earlier);
    expect(answers(board)).toEqual(answers(new MutableBoard(state)));
    expect(board.near(footprint(b), 6)).toContain(moved);
  }
  expect(answers(earlier)).toEqual(before);
});
