import fc from "fast-check";
import { expect, test } from "vitest";
import { invariants } from "../../../test/support/invariants.ts";
import { randomBattle } from "../../../test/support/random-battle.ts";
import { playOut } from "../../opponent/play-out.ts";
import { randomPlayer } from "../../../test/support/simple-players.ts";
import { seededDice } from "../dice.ts";
import { distance, turnedAbout } from "../geometry/point.ts";
import { MutableBoard } from "./board.ts";
import { resolveOrder } from "./resolve.ts";

const seeds = fc.nat();
const SEEDED = { seed: 1991, endOnFailure: true };

function playAtRandom(seed, watch) {
  const state = randomBattle(seededDice(seed), { turnLimit: 5 });
  const player = randomPlayer(seededDice(seed + 1));
  return playOut(state, { a: player, b: player }, seededDice(seed + 2), watch(state));
}

test("move.allowance: under random legal orders no unit overlaps, outruns its move or gains figures", () => {
  const ends = (seed) => playAtRandom(seed, invariants).battle.result !== null;
  fc.assert(fc.property(seeds, ends), { ...SEEDED, numRuns: 60 });
});

/** Turns every point and facing in a state or an order about the origin, and shifts it. */
function moved(value, degrees, shift) {
  if (Array.isArray(value)) return value.map((item) => moved(item, degrees, shift));
  if (!value || typeof value !== "object") return value;
  const copy = Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, moved(item, degrees, shift)]),
  );
  if ("facing" in value) copy.facing += degrees;
  if (!("x" in value)) return copy;
  const { x, y } = turnedAbout(value, { x: 0, y: 0 }, degrees);
  return { ...copy, x: x + shift.x, y: y + shift.y };
}

/** An order's events, without the places in them. */
function report({ refusal, events }) {
  return refusal ?? events.map(({ from, to, ...rest }) => rest);
}

test("unit.footprint: turning or shifting the whole table changes no outcome", () => {
  const inches = fc.integer({ min: -500, max: 500 }).map((tenths) => tenths / 10);
  const degrees = fc.integer({ min: 0, max: 3599 }).map((tenths) => tenths / 10);
  const alike = (seed, turn, shift) => {
    playAtRandom(seed, (state) => {
      const twin = new MutableBoard(moved(state, turn, shift));
      const dice = seededDice(seed + 2);
      return (board, order, outcome) => {
        const twinOutcome = resolveOrder(twin, moved(order, turn, shift), { dice });
        expect(report(twinOutcome), JSON.stringify(order)).toEqual(report(outcome));
        const astray = ({ id, x, y }) =>
          distance(twin.unit(id), moved({ x, y }, turn, shift)) > 1e-5;
        expect(board.units().filter(astray)).toEqual([]);
      };
    });
  };
  fc.assert(fc.property(seeds, degrees, fc.record({ x: inches, y: inches }), alike), {
    ...SEEDED,
    numRuns: 25,
  });
});
