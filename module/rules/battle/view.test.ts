import { expect, test } from "vitest";
import { hero, SPELLS, troop, warGame } from "../../../test/support/war-game.ts";
import { GENERAL } from "../../opponent/general.ts";
import { playOut } from "../../opponent/play-out.ts";
import { seededDice } from "../dice.ts";
import { tasksOf } from "../turn/to-do.ts";
import { footprint } from "../unit/footprint.ts";
import { boardSeenBy } from "./view.ts";

const ids = (units) => units.map(({ id }) => id);

function withSecrets() {
  const shaper = hero("aShaper", 40, 50, { spells: [SPELLS.ambush] });
  const { board } = warGame("firstMove", [
    { ...shaper, spellsUsed: ["ambush"] },
    troop("a", 50, 50),
    troop("aHidden", 60, 50, { presence: "ambush" }),
    troop("b", 50, 20),
    troop("bLate", 70, 20, { presence: "reserve", arrives: 3 }),
  ]);
  return board;
}

test.each([
  ["a", ["aShaper", "a", "aHidden", "b"], ["ambush"]],
  ["b", ["aShaper", "a", "b", "bLate"], []],
  [null, ["aShaper", "a", "b"], []],
  [({ id }) => id === "aHidden", ["aShaper", "a", "aHidden", "b"], []],
])("ambush.conceal: viewer %s knows only its own secrets", (viewer, units, spellsUsed) => {
  const view = boardSeenBy(withSecrets(), viewer);
  expect(ids(view.units())).toEqual(units);
  expect(view.unit("aShaper").spellsUsed).toEqual(spellsUsed);
});

test.each([0, 2])(
  "ambush.conceal: the enemy cannot tell who has cast a secret spell with a delay of %i",
  (delay) => {
    const spells = [{ ...SPELLS.ambush, delay }];
    const casters = [hero("a1", 44, 50, { spells }), hero("a2", 10, 50, { spells })];
    const game = warGame("magic", [...casters, troop("a", 48, 50), troop("b", 50, 20)]);
    const seen = () => tasksOf(boardSeenBy(game.board, "b"), "a");
    const before = seen();
    game.order({ type: "cast", unit: "a1", spell: "ambush", target: "a" });
    expect(tasksOf(game.board, "a")).toEqual([{ unit: "a2", task: "cast" }]);
    expect(seen()).toEqual(before);
  },
);

test("the computer is never handed an enemy that is concealed", () => {
  const seen = new Set();
  const spy = {
    ...GENERAL,
    propose(board, unit) {
      for (const { side, presence } of board.units()) {
        seen.add(`${side === unit.side ? "own" : "enemy"} ${presence}`);
      }
      return GENERAL.propose(board, unit);
    },
  };
  playOut(withSecrets().state(), { a: spy, b: spy }, seededDice(1));
  expect([...seen].filter((it) => /ambush|reserve/.test(it)).sort()).toEqual([
    "own ambush",
    "own reserve",
  ]);
});

test("a fork and its board change apart", () => {
  const board = withSecrets();
  const before = board.state();
  const fork = board.fork();
  expect(fork.state()).toEqual(before);

  fork.update("a", { x: 10 });
  fork.update("aHidden", { presence: "present" });
  fork.put(troop("aNew", 80, 80));
  fork.updateBattle({ turn: 5 });
  expect(board.state()).toEqual(before);
  expect(ids(board.all("ambushers"))).toEqual(["aHidden"]);
  expect(ids(board.near(footprint(board.unit("a")), 0))).toEqual(["a"]);

  board.put(troop("bNew", 20, 80));
  expect([board.find("aNew"), fork.find("bNew")]).toEqual([undefined, undefined]);
  expect(fork.takeChanges().units.map(({ after }) => after.id)).toEqual(["a", "aHidden", "aNew"]);
});
