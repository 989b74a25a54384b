import { expect, test } from "vitest";
import { BOWS, hero, knights, SPELLS, troop, warGame } from "../../../test/support/war-game.ts";
import { boardSeenBy } from "../../rules/battle/view.ts";
import { resolveOrder } from "../../rules/battle/resolve.ts";
import { contactLine } from "../units/lines.ts";
import { cuesOf, recoilsOf } from "./cues.ts";

/** Every die shows this face, but the d10s: they count 1, 2, 3, so that initiative is no tie. */
function happen(game, order, face = 1) {
  const before = game.board.fork();
  let tens = 0;
  const dice = (count, faces) =>
    Array.from({ length: count }, () => (faces === 10 ? 1 + (tens++ % 3) : face));
  const { events, refusal } = resolveOrder(game.board, order, { dice });
  expect(refusal).toBeUndefined();
  return { events, before, after: game.board.fork() };
}

const kinds = (cues) => cues.map(({ type, unit }) => `${type} ${unit?.id ?? ""}`.trim());

test("a volley flies, and its target's losses are told where it stood", () => {
  const game = warGame("missile", [troop("a", 50, 54, BOWS), troop("b", 50, 50, { armor: 10 })]);
  const cues = cuesOf(happen(game, { type: "shoot", unit: "a", target: "b" }, 6));
  expect(cues[0]).toMatchObject({ type: "volley", unit: { id: "a" }, target: { id: "b" } });
  expect(game.unit("b").lost).toBeGreaterThan(0);
  expect(cues.find((cue) => cue.type === "result" && cue.unit.id === "b")).toMatchObject({
    fallen: game.unit("b").lost,
    unit: { y: 48.5, lost: 0 },
  });
});

test("a unit that a volley drives back recoils from where it stood; one that holds does not", () => {
  const shootAt = (ml: number) => {
    const target = troop("b", 50, 50, { armor: 10, ml });
    const game = warGame("missile", [troop("a", 50, 54, BOWS), target, troop("b2", 20, 20)]);
    const happening = happen(game, { type: "shoot", unit: "a", target: "b" }, 6);
    return { now: game.unit("b"), recoils: recoilsOf(cuesOf(happening), happening) };
  };
  const { now, recoils } = shootAt(1);
  expect(now.y).toBeLessThan(48.5);
  expect(recoils).toMatchObject([{ from: { id: "b", y: 48.5 }, to: { y: now.y }, isGone: false }]);
  expect(shootAt(20).recoils).toEqual([]);
});

test("both lines clash, along the stretch where they touch", () => {
  const game = warGame("melee", [troop("a", 50, 50), troop("b", 51, 50)]);
  const ends = contactLine(game.unit("a"), game.unit("b"));
  expect(ends.map(({ x, y }) => [x.toFixed(2), y.toFixed(2)])).toEqual([
    ["49.00", "50.00"],
    ["52.00", "50.00"],
  ]);
  const cues = cuesOf(happen(game, { type: "melee", unit: "a" }));
  expect(kinds(cues).slice(0, 2)).toEqual(["clash a", "clash b"]);
});

test("a spell is shown over its area, or on its target; a prepared one, only as it lands", () => {
  const cast = (spell, aim) => {
    const units = [hero("a", 50, 60, { spells: [spell] }), troop("a2", 53, 60, BOWS)];
    const game = warGame("magic", [...units, troop("b", 50, 40)]);
    return {
      game,
      cues: cuesOf(happen(game, { type: "cast", unit: "a", spell: spell.id, ...aim })),
    };
  };
  const points = [{ x: 48, y: 56 }];
  expect(cast(SPELLS.fireball, { points }).cues).toMatchObject([
    { spell: { id: "fireball" }, shapes: [{ x: 48, y: 56, radius: 2 }] },
  ]);
  expect(cast(SPELLS.arrowflight, { target: "a2" }).cues).toMatchObject([
    { caster: { id: "a" }, targets: [{ id: "a2" }] },
  ]);
  const { game, cues } = cast(SPELLS.water, { points });
  expect(cues).toEqual([]);
  const before = game.board.fork();
  const events = game.skipTo(2, "magic");
  expect(cuesOf({ events, before, after: game.board })).toMatchObject([{ spell: { id: "water" } }]);
});

test("a dispelling is shown on the unit that it frees", () => {
  const dispel = { ...SPELLS.fireball, id: "dispel", name: "Dispel", effect: "dispel", range: 30 };
  const game = warGame("magic", [
    hero("a", 50, 60, { spells: [SPELLS.arrowflight], hits: 1 }),
    troop("a2", 53, 60, BOWS),
    hero("b", 50, 50, { spells: [dispel], hits: 8 }),
  ]);
  happen(game, { type: "cast", unit: "a", spell: SPELLS.arrowflight.id, target: "a2" });
  const { x, y } = game.unit("a2");
  const order = { type: "cast", unit: "b", spell: "dispel", points: [{ x, y }] };
  expect(cuesOf(happen(game, order))[0]).toMatchObject({ targets: [{ id: "a2" }] });
});

test("ambush.conceal: nothing is shown of a hidden unit, even if its events are handed over", () => {
  const game = warGame("firstMove", [
    knights("a", 50, 70),
    troop("a2", 20, 70),
    troop("b", 50, 20),
  ]);
  const shown = happen(game, { type: "changeForm", unit: "a" });
  expect(kinds(cuesOf(shown))).toEqual(["change a"]);
  expect(cuesOf({ ...shown, sees: () => false })).toEqual([]);
  for (const board of [shown.before, shown.after]) board.update("a", { presence: "ambush" });
  const [before, after] = [shown.before, shown.after].map((board) => boardSeenBy(board, "b"));
  expect(cuesOf({ events: shown.events, before, after })).toEqual([]);
});

test("ambush.reveal: the enemy sees a word rise from the unit that springs", () => {
  const game = warGame("firstMove", [troop("a", 50, 70), troop("a2", 20, 70), troop("b", 50, 20)]);
  game.board.update("a", { presence: "ambush" });
  const { events, ...boards } = happen(game, { type: "spring", unit: "a", facing: 90 });
  const [before, after] = [boards.before, boards.after].map((board) => boardSeenBy(board, "b"));
  expect(cuesOf({ events, before, after })).toMatchObject([
    { type: "change", unit: { id: "a" } },
    { type: "result", unit: { id: "a" }, verdict: "springs" },
  ]);
});
