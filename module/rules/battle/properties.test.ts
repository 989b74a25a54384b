import fc from "fast-check";
import { expect, test } from "vitest";
import { invariants } from "../../../test/support/invariants.ts";
import { randomBattle } from "../../../test/support/random-battle.ts";
import { GENERAL } from "../../opponent/general.ts";
import { playOut } from "../../opponent/play-out.ts";
import { randomPlayer } from "../../../test/support/simple-players.ts";
import { chargeTargetObjections, mayCharge } from "../charge/charge-path.ts";
import { seededDice } from "../dice.ts";
import { entryOn, outline, spansOn } from "../geometry/outline.ts";
import { along, distance, heading, turnedAbout } from "../geometry/point.ts";
import { rect } from "../geometry/rect.ts";
import { areEnemies, isPresent } from "../unit/unit.ts";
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

test("charge.move: the quick test of a target agrees with the objections to it", () => {
  const answers = { true: 0, false: 0 };
  const compare = (board, { type }) => {
    if (type !== "endStep") return;
    const units = board.units().filter(isPresent);
    for (const unit of units) {
      for (const target of units.filter((it) => areEnemies(unit, it) && distance(unit, it) < 24)) {
        const isOpen = mayCharge(board, unit, target);
        expect([...chargeTargetObjections(board, unit, target)].length === 0).toBe(isOpen);
        answers[isOpen]++;
      }
    }
  };
  for (let seed = 0; seed < 8; seed++) {
    const state = randomBattle(seededDice(seed), { turnLimit: 3 });
    playOut(state, { a: GENERAL, b: GENERAL }, seededDice(seed), compare);
  }
  expect(Math.min(answers.true, answers.false)).toBeGreaterThan(100);
});

test("terrain.effects: a path's entry onto some ground is where its first stretch on it starts", () => {
  const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((it) => it / 10);
  const [place, size, facing] = [tenths(-12, 12), tenths(0, 5), tenths(0, 360)];
  const boxes = fc.record({ x: place, y: place, facing, width: size, depth: size });
  const radii = fc.array(tenths(1, 10), { minLength: 12, maxLength: 12 });
  const agree = (star, box, course, inches) => {
    const ring = star.map((radius, at) => along({ x: 0, y: 0 }, heading(30 * at + 1), radius));
    const path = [outline([ring]), rect(box, box), heading(course), inches];
    expect(entryOn(...path)).toBe(spansOn(...path)[0]?.[0] ?? Infinity);
  };
  fc.assert(fc.property(radii, boxes, facing, tenths(0, 20), agree), { ...SEEDED, numRuns: 500 });
});
