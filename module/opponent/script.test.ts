import { expect, test } from "vitest";
import { troop, warGame } from "../../test/support/war-game.ts";
import { ordersFor } from "./player.ts";
import { Script } from "./script.ts";

const UNITS = [troop("a", 40, 70), troop("a2", 50, 70), troop("a3", 60, 70), troop("b", 50, 20)];

function moving(unit, east, north) {
  const to = { x: unit.x + east, y: unit.y - north };
  return [!unit.thisTurn.moved && { type: "move", unit: unit.id, to, upTo: true }];
}

/** The planner marches each unit 10″ north. `asked` is who it was asked about in the latest playing. */
function firstScript() {
  const asked = new Set();
  const propose = (_, unit) => {
    asked.add(unit.id);
    return moving(unit, 0, 10);
  };
  const play = ({ player }) => {
    asked.clear();
    const [game, moved] = [warGame("firstMove", UNITS), []];
    for (const order of ordersFor(() => game.board, "a", player)) {
      game.order(order);
      if (order.type === "move") moved.push(order.unit);
    }
    return { moved, asked: [...asked], places: game.board.units().map(({ x, y }) => [x, y]) };
  };
  const script = new Script({ propose });
  return { script, play, first: play(script) };
}

function gambit(east, north, more = {}) {
  return { propose: (_, unit) => moving(unit, east, north), ...more };
}

test("a script is played again as it was, and the planner is not asked", () => {
  const { script, play, first } = firstScript();
  expect(first.asked).toEqual(["a", "a2", "a3"]);
  expect(play(script)).toEqual({ ...first, asked: [] });
});

test("a gambit changes its own unit's part alone, and can be taken back", () => {
  const { script, play, first } = firstScript();
  const changed = script.withGambit([UNITS[1]], gambit(0, 4));
  expect(play(changed)).toEqual({ ...first, asked: [], places: first.places.with(1, [50, 67.5]) });
  expect(play(changed.withoutGambit(UNITS[1]))).toEqual({ ...first, asked: ["a2"] });
  expect(changed.withoutGambit(UNITS[0])).toBe(changed);
});

test("a unit that leads acts first, and one whose way it then bars is planned anew", () => {
  const { script, play } = firstScript();
  const { moved, asked } = play(script.withGambit([UNITS[2]], gambit(-7, 8, { leads: true })));
  expect(moved).toEqual(["a3", "a", "a2"]);
  expect(asked).toEqual(["a2"]);
});
