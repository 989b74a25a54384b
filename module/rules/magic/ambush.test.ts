import fc from "fast-check";
import { expect, test } from "vitest";
import { randomBattle } from "../../../test/support/random-battle.ts";
import { hero, SPELLS, troop, warGame } from "../../../test/support/war-game.ts";
import { playOut } from "../../opponent/play-out.ts";
import { randomPlayer } from "../../../test/support/simple-players.ts";
import { commandsFor } from "../battle/commands.ts";
import { MutableBoard } from "../battle/board.ts";
import { resolveOrder } from "../battle/resolve.ts";
import { boardSeenBy, unitSeenBy } from "../battle/view.ts";
import { seededDice } from "../dice.ts";
import { waitingFor } from "../turn/to-do.ts";
import { isPresent } from "../unit/unit.ts";

/** All that side "b" is shown of an order, and of the battle after it. */
function enemyView(board, { refusal, events }) {
  return JSON.stringify({
    told: refusal ?? events.filter(({ secret }) => secret !== "a"),
    state: boardSeenBy(board, "b").state(),
    waiting: waitingFor(board),
  });
}

test("ambush.conceal: what the enemy sees is the same wherever the ambush lies", () => {
  const place = fc.record({
    x: fc.integer({ min: 4, max: 44 }),
    y: fc.integer({ min: 12, max: 32 }),
    facing: fc.nat(359),
  });
  let compared = 0;
  const alike = (seed, figures, here, there) => {
    const battle = randomBattle(seededDice(seed), { turnLimit: 3 });
    const hiddenAt = (spot) => {
      const party = troop("aHidden", 0, 0, { figures, frontage: 3, presence: "ambush" });
      return { ...battle, units: [...battle.units, { ...party, ...spot }] };
    };
    const random = randomPlayer(seededDice(seed + 1));
    const player = {
      ...random,
      propose: (board, unit) => (unit.id === "aHidden" ? [] : random.propose(board, unit)),
    };
    const [twin, dice] = [new MutableBoard(hiddenAt(there)), seededDice(seed + 2)];
    let hidden = true;
    playOut(
      hiddenAt(here),
      { a: player, b: player },
      seededDice(seed + 2),
      (board, order, outcome) => {
        if (!hidden) return;
        const twinOutcome = resolveOrder(twin, order, {
          dice,
          overrule: order.type === "endStep" && !twin.battle.turn,
        });
        hidden = [board, twin].every((it) => it.unit("aHidden").presence === "ambush");
        if (!hidden) return;
        compared++;
        expect(enemyView(twin, twinOutcome)).toBe(enemyView(board, outcome));
        const unit = "unit" in order && board.unit(order.unit);
        if (unit && unit.side === "b" && isPresent(unit)) {
          expect(commandsFor(twin, twin.unit(unit.id))).toEqual(commandsFor(board, unit));
        }
      },
    );
  };
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 9 }), place, place, alike), {
    seed: 1991,
    endOnFailure: true,
    numRuns: 10,
  });
  expect(compared).toBeGreaterThan(250);
});

test("ambush.conceal: a charge runs over hidden friends, and does not halt at them", () => {
  const hidden = troop("aHidden", 50, 45, { figures: 4, presence: "ambush" });
  const game = warGame("charge", [troop("a", 50, 50), hidden, troop("b", 50, 40)]);
  game.order({ type: "declareCharge", unit: "a", target: "b" });
  game.skipTo(1, "secondMove");
  expect(game.front("a")).toEqual([50, 40, 180]);
});

test("ambush.conceal: a slow spell's preparing, and the GM's leave for it, are secret", () => {
  const shaper = hero("aShaper", 50, 50, { spells: [{ ...SPELLS.ambush, delay: 1 }] });
  const game = warGame("firstMove", [shaper, troop("a", 54, 50), troop("b", 9, 9)]);
  const events = game.overrule({ type: "cast", unit: "aShaper", spell: "ambush", target: "a" });
  expect(events.map(({ secret }) => secret)).toEqual(["a", "a"]);
  expect(game.unit("aShaper").pending).not.toBeNull();
  expect(unitSeenBy(game.unit("aShaper"), "b")).toMatchObject({
    pending: null,
    spellsUsed: [],
  });
});
