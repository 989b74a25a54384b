import { expect, test } from "vitest";
import { randomBattle } from "../../../test/support/random-battle.ts";
import { sideToPlay } from "../../opponent/play-out.ts";
import { ordersFor } from "../../opponent/player.ts";
import { randomPlayer } from "../../../test/support/simple-players.ts";
import { seededDice } from "../dice.ts";
import { ALTITUDES, FORMATIONS, FORMS, MORALE_STATES } from "../unit/status.ts";
import { commandsFor } from "./commands.ts";
import { MutableBoard } from "./board.ts";
import { resolveOrder } from "./resolve.ts";

const BATTLES = 6;

/** The field after one edit that a GM could make on a sheet or a token, or one deletion. */
function meddled(board, pick) {
  const state = board.state();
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
  return units.length ? new MutableBoard({ ...state, units }) : board;
}

/** Any order at all, at any moment, as a GM who overrules might give it. */
function wildOrder(board, pick) {
  const [unit, target] = [pick(board.units()), pick(board.units())];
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
    let board = new MutableBoard(randomBattle(dice, { turnLimit: 3 }));
    while (!board.battle.result) {
      const side = sideToPlay(board);
      for (const order of side ? ordersFor(() => board, side, player) : []) {
        resolveOrder(board, order, { dice, overrule: true });
        if (order.type === "endStep" || dice(1, 3)[0] > 1) continue;
        board = meddled(board, pick);
        commandsFor(board, pick(board.units()));
        resolveOrder(board, wildOrder(board, pick), { dice, overrule: true });
      }
      if (!side) resolveOrder(board, { type: "closeStep" }, { dice });
      const sums = board.units().map((it) => it.x + it.y + it.facing + it.lost + it.thisTurn.spent);
      expect(sums.every(Number.isFinite), `seed ${seed}`).toBe(true);
    }
  }
});
