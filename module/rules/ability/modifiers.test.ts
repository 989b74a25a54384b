import { expect, test } from "vitest";
import { BOWS, patch, troop, warGame } from "../../../test/support/war-game.ts";
import { meleeAttacks } from "../combat/melee.ts";
import { missileAttack } from "../combat/missile.ts";
import { moraleRating } from "../morale/modifiers.ts";
import { meleeOdds } from "../odds/order-odds.ts";
import { BLANK_TURN } from "../unit/record.ts";
import { BLANK_ABILITY, newEffect } from "./effect.ts";

/** Two units face to face, the first of them with a new ability. */
function fight(effects, options = {}, ground = []) {
  const abilities = [{ ...BLANK_ABILITY, name: "Omen", effects: effects.map(newEffect) }];
  const size = { figures: 8, frontage: 4 };
  const a = troop("a", 50, 50, { ...size, ...BOWS, abilities, ...options });
  const b = troop("b", 50, 50, { ...size, people: "Orc, Viperhand" });
  const { board } = warGame("melee", [a, b], { ground, rules: { shootingRanks: 2 } });
  return { board, a, b };
}

const omen = (value) => ({ rule: null, reason: "adjustment", name: "Omen", value });

test("an ability changes its owner's ML and its opponent's AR, by name and in the odds", () => {
  const { board, a, b } = fight([
    { stat: "morale", value: -1 },
    { stat: "armor", value: -1, onOpponent: true },
  ]);
  expect(moraleRating(board, a, []).modifiers).toContainEqual(omen(-1));
  expect(moraleRating(board, b, []).modifiers).not.toContainEqual(omen(-1));
  const armors = meleeOdds(board, a).attacks.map(({ target, armor }) => [target, armor.modifiers]);
  expect(Object.fromEntries(armors)).toEqual({ a: [], b: [omen(-1)] });
});

const CHARGED = { thisTurn: { ...BLANK_TURN, charge: "struck", chargeTarget: "b" } };

test.each([
  [{ during: ["melee"] }, {}, true, false],
  [{ during: ["missile"] }, {}, false, true],
  [{ against: "orc" }, {}, true, true],
  [{ against: "ogre" }, {}, false, false],
  [{ charging: true }, {}, false, false],
  [{ charging: true, during: ["melee"] }, CHARGED, true, false],
  [{ terrain: ["rough"] }, {}, true, true],
  [{ terrain: ["swamp"], against: "orc" }, {}, false, false],
])("an ability for %j adds its dice only then", (when, options, inMelee, inShooting) => {
  const rough = patch("rough", 40, 40, 60, 60);
  const { board, a, b } = fight([{ when, stat: "dice", value: 2 }], options, [rough]);
  const attacks = [meleeAttacks(board, a)[0], missileAttack(board, a, b)];
  expect(attacks.map(({ pools }) => pools[0].extra)).toEqual(
    [inMelee, inShooting].map((applies) => (applies ? [omen(2)] : [])),
  );
});
