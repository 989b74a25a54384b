import { expect, test } from "vitest";
import { randomBattle } from "../../../test/support/random-battle.ts";
import { sideToPlay } from "../../opponent/play-out.ts";
import { ordersFor } from "../../opponent/player.ts";
import { randomPlayer } from "../../opponent/simple-players.ts";
import { seededDice } from "../dice.ts";
import { ALTITUDES, FORMATIONS, FORMS, MORALE_STATES } from "../unit/status.ts";
import { commandsFor } from "./commands.ts";
import { Field } from "./field.ts";
import { resolveOrder } from "./resolve.ts";

const BATTLES = 6;

/** The field after one edit that a GM could make on a sheet or a token, or one deletion. */
function meddled(field, pick) {
  const state = field.state();
  const unit = pick(state.units);
  const { profile } = unit;
  const line = { ...profile.line, move: 0, attack: "", missileAttack: pick(["", "6"]) };
  const edit = pick([
    null,
    { profile: { ...profile, hits: 1 }, wounds: 3 },
    { profile: { ...profile, figures: pick([1, 2]) } },
    { profile: { ...profile, line, spells: [] } },
    { lost: 0 },
    { frontage: pick([1, 500]) },
    { burning: true },
    { x: -5 },
    { morale: pick(MORALE_STATES) },
    { formation: pick(FORMATIONS) },
    { form: pick(FORMS) },
    { altitude: pick(ALTITUDES) },
  ]);
  const units = state.units.flatMap((it) => (it !== unit ? it : edit ? { ...it, ...edit } : []));
  return units.length ? new Field({ ...state, units }) : field;
}

/** Any order at all, at any moment, as a GM who overrules might give it. */
function wildOrder(field, pick) {
  const [unit, target] = [pick(field.units()), pick(field.units())];
  const type = pick([
    "move",
    "marchRear",
    "wheel",
    "face",
    "reform",
    "withdraw",
    "flee",
    "enter",
    "leave",
    "declareCharge",
    "climb",
    "passBy",
    "changeForm",
    "rally",
    "melee",
    "batter",
    "ignite",
    "shoot",
    "cast",
    "spring",
    "applyHits",
    "forceCheck",
    "frighten",
  ]);
  const to = { x: target.x, y: target.y };
  return {
    type,
    unit: unit.id,
    target: target.id,
    to,
    points: [to],
    inches: 3,
    degrees: 100,
    turn: "left",
    facing: 10,
    hits: 7,
    modifier: -9,
    fear: "horror",
    formation: pick(FORMATIONS),
    altitude: pick(ALTITUDES),
    spell: pick([...unit.profile.spells, { id: "" }]).id,
  };
}

test("turn.steps: a battle ends, with sound numbers, whatever the GM edits or overrules", () => {
  for (let seed = 1; seed <= BATTLES; seed++) {
    const dice = seededDice(seed);
    const pick = (items) => items[dice(1, items.length)[0] - 1];
    const player = randomPlayer(dice);
    let field = new Field(randomBattle(dice, { turnLimit: 3 }));
    while (!field.battle.result) {
      const side = sideToPlay(field);
      for (const order of side ? ordersFor(() => field, side, player) : []) {
        resolveOrder(field, order, { dice, overrule: true });
        if (order.type === "endStep" || dice(1, 3)[0] > 1) continue;
        field = meddled(field, pick);
        commandsFor(field, pick(field.units()));
        resolveOrder(field, wildOrder(field, pick), { dice, overrule: true });
      }
      if (!side) resolveOrder(field, { type: "closeStep" }, { dice });
      const sums = field.units().map((it) => it.x + it.y + it.facing + it.lost + it.thisTurn.spent);
      expect(sums.every(Number.isFinite), `seed ${seed}`).toBe(true);
    }
  }
});
