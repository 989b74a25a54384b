import { expect, test } from "vitest";
import {
  BOWS,
  hero,
  notices,
  ofType,
  patch,
  plague,
  SPELLS,
  times,
  troop,
  warGame,
} from "../../../test/support/war-game.ts";
import { targetsFor } from "../battle/commands.ts";
import { previewManoeuvre } from "../battle/orders.ts";
import { missileAttack } from "../combat/missile.ts";
import { standing } from "../unit/unit.ts";
import { scouts } from "./discovery.ts";
import { previewSpell, snapSquare } from "./template.ts";

const caster = (options) => hero("aCaster", 50, 50, { spells: Object.values(SPELLS), ...options });
const magic = (more, extra, step = "magic") =>
  warGame(step, [caster(), troop("aFar", 90, 90), troop("bFar", 9, 9), ...more], extra);
const castAt = (spell, ...points) => {
  return { type: "cast", unit: "aCaster", spell, points: points.map(([x, y]) => ({ x, y })) };
};
const castOn = (spell, target) => ({ type: "cast", unit: "aCaster", spell, target });
const caught = (game, order) =>
  Object.fromEntries(
    previewSpell(game.board, order).caught.map(({ unit, figures }) => [unit, figures.length]),
  );

test("magic.casting: in the magic step, in range, out of contact, once a turn, within its uses", () => {
  const fireball = castAt("fireball", [50, 38]);
  expect(magic([], {}, "firstMove").refused(fireball)).toBe("wrongStep");
  expect(magic([]).refused(castAt("fireball", [50, 37.9]))).toBe("spellOutOfRange");
  expect(magic([troop("b", 50, 50)]).refused(fireball)).toBe("inContact");
  const game = magic([hero("a2", 70, 70, { spells: [SPELLS.water] })]);
  game.order(fireball);
  expect(game.refused(castAt("bolt", [50, 40]))).toBe("castAlready");
  game.skipTo(2, "magic");
  expect(game.refused(fireball)).toBe("noUsesLeft");
});

test("magic.areas: an area catches figures of either side by their bases' centres", () => {
  // Centres lie at x = 48.5 … 51.5, and at y = 44.5, 43.5 and 42.5.
  const game = magic([troop("b", 50, 45), troop("a2", 50, 46, { figures: 4 })]);
  expect(caught(game, castAt("fireball", [50, 45]))).toEqual({ b: 6, a2: 2 });
  const file = magic([troop("b", 50.5, 45, { figures: 20 })]);
  expect(caught(file, castAt("bolt", [50, 0]))).toEqual({ b: 3 });
  expect(caught(file, castAt("cone", [50, 0]))).toEqual({ b: 3 });
});

test("magic.damage: one AD for each figure caught, and no more kills than that", () => {
  const game = magic([troop("b", 50, 45)]);
  const events = game.order(castAt("fireball", [50, 45]), times(6, 8));
  expect(ofType(events, "attack")[0]).toMatchObject({
    pools: [{ dice: 6, die: [8] }],
    unsaved: 12,
  });
  expect(game.unit("b").lost).toBe(6);
  expect(game.board.areas).toMatchObject([{ kind: "blast", shapes: [{ radius: 2 }] }]);
});

test("magic.damage: a spell says whether armor saves apply", () => {
  const wizard = caster({ spells: [{ ...SPELLS.fireball, saves: false }] });
  const game = warGame("magic", [wizard, troop("b", 50, 45)]);
  expect(ofType(game.order(castAt("fireball", [50, 45]), 8), "attack")[0].saves).toEqual([]);
});

test("missileflight.effect: a figure per Hit has double range and AD 8, to the end of next turn", () => {
  const game = magic([troop("a", 55, 50, { ...BOWS, frontage: 6 }), troop("b", 55, 42)]);
  const pools = () =>
    missileAttack(game.board, game.unit("a"), game.unit("b")).pools.map(
      ({ figures, dice, die }) => [figures, dice, die[0]],
    );
  game.order(castOn("arrowflight", "a"));
  // At 8" the two plain bows are at medium range, and the four enchanted ones at short.
  const mixed = [
    [2, 1, 6],
    [4, 4, 8],
  ];
  expect(pools()).toEqual(mixed);
  game.skipTo(2, "missile");
  expect(pools()).toEqual(mixed);
  game.skipTo(3, "charge");
  expect(pools()).toEqual([[6, 3, 6]]);
});

test('missileflight.effect: only on its own weapon, and within 3"', () => {
  const game = magic([
    troop("a", 55, 50, { ...BOWS, missile: "sling" }),
    troop("a2", 44.4, 50, BOWS),
  ]);
  expect(game.refused(castOn("arrowflight", "a"))).toBe("wrongMissile");
  expect(game.refused(castOn("arrowflight", "a2"))).toBe("spellOutOfRange");
});

test('swamp.casting: on dry land within 6", by a caster who has not moved', () => {
  expect(magic([]).refused(castAt("water", [50, 43.9]))).toBe("spellOutOfRange");
  const wet = { ground: [patch("swamp", 40, 40, 60, 46)] };
  expect(magic([], wet).refused(castAt("water", [50, 45]))).toBe("needsDryLand");
  const game = magic([], {}, "firstMove");
  game.order(game.shift("aCaster", 0, -1));
  game.skipTo(1, "magic");
  expect(game.refused(castAt("water", [50, 45]))).toBe("mustBeStill");
});

test("swamp.casting: a move before the next magic step loses it, and the preview warns", () => {
  const game = magic([]);
  game.order(castAt("water", [50, 45]));
  game.skipTo(2, "firstMove");
  expect(previewManoeuvre(game.board, game.shift("aCaster", 1, 0)).losesSpell).toBe(true);
  expect(notices(game.order(game.shift("aCaster", 1, 0)))).toEqual(["spellLost"]);
  game.skipTo(3, "magic");
  expect(game.board.areas).toEqual([]);
});

test('swamp.growth: 4 Hits give 4", 5", 6", 7" and still 7", whatever becomes of the caster', () => {
  const game = magic([troop("a", 50, 58)]);
  game.order(castAt("water", [50, 45]));
  expect(game.board.areas).toEqual([]);
  const radii = [2, 3, 4, 5, 6].map((turn) => {
    game.skipTo(turn, "magic");
    const { radius } = game.board.areas[0].shapes[0];
    if (turn === 2) {
      game.order({ type: "applyHits", unit: "aCaster", hits: 4, saves: false, magic: false });
    }
    return radius;
  });
  expect(radii).toEqual([4, 5, 6, 7, 7]);
  game.skipTo(7, "firstMove");
  expect(previewManoeuvre(game.board, game.shift("a", 0, -8)).cost).toBeCloseTo(10);
});

test("ambush.conceal: a figure per Hit is detached in secret, and counts as no loss", () => {
  const game = magic([troop("a", 54, 50)], {}, "deployment");
  const events = game.order(castOn("ambush", "a"));
  expect(events.map(({ secret }) => secret)).toEqual(["a", "a"]);
  const party = game.board.units().at(-1);
  expect([standing(party), party.presence, party.side]).toEqual([4, "ambush", "a"]);
  expect([standing(game.unit("a")), game.unit("a").lost]).toEqual([8, 0]);
});

test("ambush.conceal: the enemy learns nothing until it walks onto the place", () => {
  const hidden = troop("aHidden", 20, 50, { presence: "ambush" });
  const game = magic([hidden, troop("b", 20, 45, BOWS)], {}, "secondMove");
  expect(targetsFor(game.board, game.unit("b"), "shoot")).toEqual([]);
  const shot = (target) => game.refused({ type: "shoot", unit: "b", target });
  expect([shot("aHidden"), shot("nobody")]).toEqual(["noTarget", "noTarget"]);
  expect(previewManoeuvre(game.board, game.shift("b", 0, 12))).toMatchObject({
    contact: null,
    cost: 12,
  });
  expect(notices(game.order(game.shift("b", 0, 12)))).toEqual(["discovered", "contact"]);
  expect(game.front("b")).toEqual([20, 50, 0]);
});

test("ambush.reveal: in the enemy's step too, and with any facing", () => {
  const game = magic([troop("aHidden", 20, 50, { presence: "ambush" })], {}, "secondMove");
  const [event] = game.order({ type: "spring", unit: "aHidden", facing: 77 });
  expect([event.notice, event.secret]).toEqual(["springs", undefined]);
  expect(game.unit("aHidden")).toMatchObject({ presence: "present", facing: 77 });
});

test('pestilence.area: a 5" square per Hit, edge to edge, for the rest of the battle', () => {
  const game = magic([]);
  const row = (count) => times(count, 0).map((_, index) => [50 + 5 * index, 40]);
  expect(game.refused(castAt("pestilence", ...row(5)))).toBe("tooManySquares");
  expect(game.refused(castAt("pestilence", [50, 40], [55, 45]))).toBe("squaresApart");
  expect(game.refused(castAt("pestilence", [50, 35]))).toBe("spellOutOfRange");
  expect(snapSquare(game.board, SPELLS.pestilence, [{ x: 50, y: 40 }], { x: 58, y: 41 })).toEqual({
    x: 55,
    y: 40,
  });
  game.order(castAt("pestilence", ...row(4)));
  game.skipTo(12, "magic");
  expect(game.board.areas[0].shapes).toHaveLength(4);
  game.close();
  expect(game.board.areas).toEqual([]);
});

test("pestilence.morale: those inside check at once at −1, and stay unless they rout", () => {
  const struck = (morale) => {
    const game = magic([troop("b", 50, 42, { hits: 9, morale })]);
    const [check] = ofType(game.order(castAt("pestilence", [50, 40]), 7, 7), "check");
    return [check.morale.value, game.unit("b").morale, Math.round(game.unit("b").y * 10) / 10];
  };
  expect(struck("good")).toEqual([10, "shaken", 40.5]);
  expect(struck("shaken")).toEqual([9, "routed", 28.5]);
});

const beforePlague = (options) =>
  warGame("firstMove", [troop("a", 50, 50, { hits: 9, ...options }), troop("b", 9, 9)], {
    areas: [plague(45, 42, 55, 47), plague(45, 43, 55, 46)],
  });

test("pestilence.entry: a check at the edge; a failure halts the unit there for the step", () => {
  const game = beforePlague();
  const events = game.order(game.shift("a", 0, -12), 10, 10);
  expect(ofType(events, "check")).toMatchObject([{ purpose: "pestilence", passed: false }]);
  expect(game.front("a")).toEqual([50, 47, 180]);
  expect(ofType(game.order(game.shift("a", 0, -3)), "check")).toEqual([]);
  expect([game.unit("a").morale, game.unit("a").wounds, ...game.front("a")]).toEqual([
    "good",
    0,
    50,
    47,
    180,
  ]);
});

test("pestilence.entry: a unit that falls back goes in with no check", () => {
  const game = warGame("firstMove", [troop("a", 50, 38), troop("b", 50, 9)], {
    areas: [plague(45, 42, 55, 47)],
  });
  const events = game.order({ type: "forceCheck", unit: "a", modifier: 0 }, 6, 6);
  expect([ofType(events, "check").length, game.unit("a").lost]).toEqual([1, 2]);
});

test("pestilence.hits: twelve figures that pass through take 2 hits, overlaps counting once", () => {
  const game = beforePlague();
  game.order(game.shift("a", 0, -12));
  expect(game.unit("a")).toMatchObject({ wounds: 2, plagueCarried: 2 });
});

test("pestilence.hits: once a turn for the same figures, and the rest carries over", () => {
  const game = beforePlague();
  game.order(game.shift("a", 0, -6));
  game.order(game.shift("a", 0, -1));
  expect(game.unit("a").wounds).toBe(2);
  // 12, 24 and 36 figure-turns give 2, 4 and 7 hits in all.
  const wounds = [2, 3].map((turn) => game.skipTo(turn, "firstMove") && game.unit("a").wounds);
  expect(wounds).toEqual([4, 7]);
});

test("pestilence.hits: its kills count as magic", () => {
  const game = beforePlague({ hits: 1 });
  game.order(game.shift("a", 0, -6));
  expect(game.unit("a").triggers.map(({ kind }) => kind)).toEqual(["firstCasualty", "magicDeaths"]);
});

test("ambush.conceal: a slow ambush spell stays secret when it is lost", () => {
  const slow = caster({ spells: [{ ...SPELLS.ambush, delay: 1 }] });
  const game = warGame("magic", [slow, troop("a", 54, 50), troop("b", 9, 9)]);
  game.order(castOn("ambush", "a"));
  game.skipTo(2, "firstMove");
  const lost = ofType(game.order(game.shift("aCaster", -1, 0)), "notice");
  expect(lost).toMatchObject([{ notice: "spellLost", secret: "a" }]);
});

test("ambush.conceal: a move scouts ground whenever the enemy could have laid one", () => {
  const scouting = (spells) => {
    const game = warGame("secondMove", [caster({ spells }), troop("a", 90, 90), troop("b", 9, 9)]);
    return scouts(game.board, game.order(game.shift("b", 0, 5)));
  };
  expect([scouting([SPELLS.ambush]), scouting([SPELLS.fireball])]).toEqual([true, false]);
});

test("magic.damage: the caster's dice modifiers count against each unit caught", () => {
  const adjustments = [
    { name: "Amulet", stat: "dice", value: 2, turns: null },
    { name: "Drained", stat: "diceTimes", value: 0.5, turns: null },
  ];
  const game = warGame("magic", [caster({ adjustments }), troop("b", 50, 42)]);
  const fireball = castAt("fireball", [50, 40.5]);
  expect(caught(game, fireball)).toEqual({ b: 12 });
  expect(ofType(game.order(fireball), "attack")[0].pools[0].dice).toBe(8);
});

test("fear.horror: it is checked at once by a unit that has had its check for the step", () => {
  const game = magic([troop("b", 20, 20)]);
  game.order({ type: "forceCheck", unit: "b", modifier: 0 });
  const events = game.order({ type: "frighten", unit: "b", fear: "horror", modifier: -2 });
  expect(ofType(events, "check")).toMatchObject([{ morale: { value: 9 } }]);
});

test.each([
  [0, -3],
  [-3, 0],
])("fear.awe: at %i and then at %i, it counts once, at its worst", (...modifiers) => {
  const game = magic([troop("b", 20, 20)]);
  for (const modifier of modifiers)
    game.order({ type: "frighten", unit: "b", fear: "awe", modifier });
  expect(ofType(game.close(), "check")).toMatchObject([{ morale: { value: 7 } }]);
});

test("ambush.conceal: a party does not worsen its unit's share of losses", () => {
  const game = magic([troop("a", 54, 50, { figures: 16, lost: 6 })]);
  game.order(castOn("ambush", "a"));
  const [check] = ofType(game.order({ type: "forceCheck", unit: "a", modifier: 0 }), "check");
  expect(check.morale.modifiers.map(({ reason }) => reason)).toEqual(["quarterLost"]);
  const wound = () => ofType(game.order({ type: "applyHits", unit: "a", hits: 1 }), "trigger");
  const halves = [wound(), wound()].map((it) =>
    it.some(({ trigger }) => trigger.kind === "halfLost"),
  );
  expect(halves).toEqual([false, true]);
});
