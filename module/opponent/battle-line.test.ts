import { expect, test } from "vitest";
import { BOWS, hero, troop, warGame } from "../../test/support/war-game.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { battleLineOf, exchanges, ordersToForm } from "./battle-line.ts";
import { GENERAL } from "./general.ts";
import { ordersFor } from "./player.ts";

const armyOf = ({ board }) => board.units().filter(({ side }) => side === "a");

function deployed(units) {
  const game = warGame("deployment", units);
  for (const order of ordersFor(() => game.board, "a", GENERAL)) game.order(order);
  return game;
}

/** The game after the ends of a line of three have changed places. */
function withEndsExchanged(more = []) {
  const line = [
    troop("a1", 40, 80, { figures: 8, frontage: 4 }),
    troop("a2", 45, 80, { figures: 8, frontage: 4 }),
    troop("a3", 52, 80, { figures: 24, frontage: 8 }),
  ];
  const game = warGame("deployment", [...line, ...more, troop("b", 50, 20)]);
  const [ends] = exchanges(game.board, 3);
  const before = new Map(armyOf(game).map((unit) => [unit.id, unit]));
  for (const order of ordersToForm(game.board, ends(battleLineOf(game.board, armyOf(game)))))
    game.order(order);
  return { game, before };
}

test("two units change places, and the line keeps its front, its length and its gaps", () => {
  const { game, before } = withEndsExchanged();
  const edges = (units) =>
    units.flatMap((it) => [-1, 1].map((hand) => it.x + (hand * footprint(it).width) / 2));
  const gaps = ([, a, b, c, d]) => [b - a, d - c].map((inches) => inches.toFixed(2));
  const was = edges([...before.values()]);
  const is = edges(["a3", "a2", "a1"].map(game.unit));
  expect([is[0], is[5]]).toEqual([was[0], was[5]].map((x) => expect.closeTo(x)));
  expect(gaps(is)).toEqual(gaps(was));
  for (const id of before.keys()) expect(game.front(id)[1]).toBeCloseTo(80);
});

test("a hero who is in the way steps aside, and never forward", () => {
  const { game, before } = withEndsExchanged([hero("a4", 40, 82.1)]);
  expect(game.unit("a4").y).toBeGreaterThan(before.get("a4").y);
});

test("the veteran puts swift troops in the middle, and keeps its archers back", () => {
  const shape = { figures: 8, frontage: 8 };
  const game = deployed([
    troop("a1", 20, 80, { ...shape, move: 18 }),
    troop("a2", 50, 80, { ...shape, move: 6 }),
    troop("a3", 80, 80, { ...shape, ...BOWS }),
    troop("b", 50, 20),
  ]);
  expect(game.unit("a1").x).toBeCloseTo(50);
  expect(game.front("a3")[1]).toBeCloseTo(83.2);
});

test("troops step up against a weaker enemy, and hang back from a stronger", () => {
  const frontAgainst = (enemy) =>
    deployed([troop("a", 50, 80, { frontage: 12 }), troop("b", 50, 20, enemy)]).front("a")[1];
  expect(frontAgainst({ figures: 4 })).toBeCloseTo(78.7);
  expect(frontAgainst({ figures: 24, frontage: 12, attack: "12", armor: 4 })).toBeCloseTo(83.2);
});

test("the veteran sets its fighting troops against the enemy's archers", () => {
  const shape = { figures: 8, frontage: 8 };
  const game = deployed([
    troop("a1", 40, 80, shape),
    troop("a2", 60, 80, { ...shape, ...BOWS }),
    troop("b1", 40, 20),
    troop("b2", 60, 20, BOWS),
  ]);
  expect(["a1", "a2"].map((id) => Math.round(game.unit(id).x))).toEqual([60, 40]);
});
