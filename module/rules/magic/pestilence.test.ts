import fc from "fast-check";
import { expect, test } from "vitest";
import {
  hero,
  notices,
  ofType,
  plague,
  SPELLS,
  troop,
  warGame,
} from "../../../test/support/war-game.ts";
import { along, heading } from "../geometry/point.ts";
import { previewManoeuvre } from "../battle/orders.ts";
import { BLANK_TURN } from "../unit/record.ts";
import { isPresent } from "../unit/unit.ts";
import { pestilenceAhead } from "./pestilence-entry.ts";

const FAIL = [10, 10];

function marching(options, areas = [plague(47.5, 44.5, 52.5, 49.5)], rules = {}) {
  const units = [troop("a", 50, 50, options), troop("a2", 90, 90), troop("b", 9, 9)];
  return warGame("firstMove", units, { areas, rules });
}

function struck(events) {
  const strikes = ofType(events, "notice").filter(({ notice }) => notice === "plagued");
  return strikes.reduce((sum, { values }) => sum + values.figures, 0);
}

test.each([1, 2, 12])("pestilence.hits: 36 figures that cross in %i orders take 7 hits", (cuts) => {
  const game = marching({ figures: 36, frontage: 3, move: 13 });
  for (let cut = 0; cut < cuts; cut++) game.order(game.shift("a", 0, -12.5 / cuts));
  expect(game.unit("a")).toMatchObject({ lost: 7, plagueCarried: 1 });
});

test.each([1, 12])(
  "pestilence.hits: with no wounds kept, 7 hits in %i orders fell 2 of 3 Hits",
  (cuts) => {
    const game = marching({ figures: 36, frontage: 3, move: 13, hits: 3 }, undefined, {
      woundsCarryOver: false,
    });
    for (let cut = 0; cut < cuts; cut++) game.order(game.shift("a", 0, -12.5 / cuts));
    expect(game.unit("a")).toMatchObject({ lost: 2, wounds: 0 });
  },
);

test("pestilence.hits: cutting a march into several orders changes nothing", () => {
  const hundredths = (min, max) =>
    fc.integer({ min: 100 * min, max: 100 * max }).map((count) => count / 100 + 0.0013);
  const troops = fc.record({
    figures: fc.integer({ min: 6, max: 48 }),
    frontage: fc.integer({ min: 2, max: 8 }),
    hits: fc.integer({ min: 1, max: 3 }),
    formation: fc.constantFrom("regular", "skirmish"),
    base: fc.constantFrom({ width: 1, depth: 1 }, { width: 0.8, depth: 0.6 }),
    plagueCarried: fc.nat(4),
    facing: fc.integer({ min: 150, max: 210 }),
  });
  const squares = fc.array(fc.tuple(hundredths(41, 54), hundredths(34, 54)), {
    minLength: 1,
    maxLength: 3,
  });
  const strides = fc.array(hundredths(0.1, 2), { minLength: 2, maxLength: 12 });
  let hurt = 0;
  const alike = (options, corners, inches, drift, brave, woundsCarryOver) => {
    const areas = corners.map(([x, y]) => plague(x, y, x + 5, y + 5));
    const march = (cuts) => {
      const game = marching({ ...options, move: 30 }, areas, { woundsCarryOver });
      const events = cuts.flatMap((cut) => {
        const unit = game.unit("a");
        if (!isPresent(unit)) return [];
        const to = along(unit, heading(unit.facing + drift), cut);
        return game.order({ type: "move", unit: "a", to }, brave ? [] : FAIL);
      });
      const { lost, wounds, plagueCarried, triggers } = game.unit("a");
      const kinds = triggers.map(({ kind }) => kind).sort();
      const checks = ofType(events, "check").length;
      const toll = { figures: struck(events), lost, wounds, plagueCarried, kinds, checks };
      return { toll, front: game.front("a") };
    };
    const [whole, cut] = [march([inches.reduce((a, b) => a + b)]), march(inches)];
    expect(cut.toll).toEqual(whole.toll);
    expect(cut.front).toEqual(whole.front.map((value) => expect.closeTo(value, 1)));
    if (whole.toll.lost) hurt++;
  };
  const drifts = fc.integer({ min: -40, max: 40 });
  fc.assert(fc.property(troops, squares, strides, drifts, fc.boolean(), fc.boolean(), alike), {
    seed: 1991,
    numRuns: 200,
  });
  expect(hurt).toBeGreaterThan(40);
});

test("pestilence.hits: those struck as the turn opens are not struck again, however they turn", () => {
  // The front five ranks of eight are inside.
  const game = marching({ figures: 32, move: 24 }, [plague(45, 50, 55, 55)]);
  expect(struck(game.skipTo(2, "firstMove"))).toBe(20);
  expect(struck(game.order(game.shift("a", 0.3, -0.3)))).toBe(0);
  expect(struck(game.order({ type: "face", unit: "a", turn: "about" }))).toBe(0);
  expect(game.unit("a").lost).toBe(4);
});

test("pestilence.hits: a reserve that arrives partly inside is struck once", () => {
  const reserve = { figures: 32, presence: "reserve", arrives: 2 };
  const game = marching(reserve, [plague(45, 50, 55, 55)]);
  expect(struck(game.skipTo(2, "firstMove"))).toBe(20);
});

test("pestilence.hits: a count of struck figures with no places stands for those inside", () => {
  const thisTurn = { ...BLANK_TURN, plagued: 8 };
  const game = marching({ hits: 9, thisTurn }, [plague(45, 47, 55, 52)]);
  expect(struck(game.order(game.shift("a", 0, -3)))).toBe(4);
});

test("pestilence.entry: a corner that is clipped for less than a stride calls for the check", () => {
  // Going at 45°, the front right corner is over the square's corner for about 0.07".
  const game = marching({ figures: 4, frontage: 2 }, [plague(47.95, 42, 52.95, 47)]);
  expect(notices(game.order(game.shift("a", -5, -5), FAIL))).toEqual(["haltsAtPestilence"]);
});

test("pestilence.entry: a unit that is clear of one square for a moment checks at the next", () => {
  // It is 3" deep, and the squares are 3.05" apart.
  const game = marching({}, [plague(47.5, 51.9, 52.5, 56.9), plague(47.5, 43.85, 52.5, 48.85)]);
  expect(notices(game.order(game.shift("a", 0, -3), FAIL))).toContain("haltsAtPestilence");
});

test("pestilence.entry: a reform that it stops is not told as made", () => {
  const reform = { type: "reform", unit: "a", frontage: 8 };
  const beside = () => marching({}, [plague(52.5, 48, 57.5, 53)]);
  expect(notices(beside().order(reform, FAIL))).toEqual(["haltsAtPestilence"]);
  expect(notices(beside().order(reform))).toEqual(["plagued", "reformed"]);
});

test("pestilence.entry: a move's preview has the check and the hits", () => {
  const game = marching({ figures: 36, frontage: 3 });
  const ahead = (inches) => {
    const { legs } = previewManoeuvre(game.board, game.shift("a", 0, -inches));
    return pestilenceAhead(game.board, game.unit("a"), legs);
  };
  expect(ahead(0.4)).toEqual({ figures: 0, hits: 0, halts: false });
  expect(ahead(6.2)).toMatchObject({ check: { value: 11 }, figures: 18, hits: 3 });
  game.order(game.shift("a", 0, -6), FAIL);
  expect(ahead(6)).toEqual({ figures: 0, hits: 0, halts: true });
});

test("pestilence.morale: a unit that has had its check for the step still checks at once", () => {
  const shaper = hero("a", 50, 50, { spells: [SPELLS.pestilence] });
  const game = warGame("magic", [shaper, troop("b", 50, 42, { hits: 9 })]);
  game.board.logStep("b", { checked: true });
  const cast = { type: "cast", unit: "a", spell: "pestilence", points: [{ x: 50, y: 40 }] };
  expect(ofType(game.order(cast), "check")[0].triggers).toEqual([
    { kind: "pestilence", modifier: -1 },
  ]);
});
