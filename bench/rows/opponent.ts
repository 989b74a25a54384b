import { openBattle } from "maztica-battlesystem";
import { GENERAL } from "../../module/opponent/general.ts";
import { playOut } from "../../module/opponent/play-out.ts";
import type { Player } from "../../module/opponent/player.ts";
import { NEAREST_ENEMY, randomPlayer } from "../../test/support/simple-players.ts";
import { trials } from "../../module/opponent/simulate.ts";
import { seededDice, type Dice } from "../../module/rules/dice.ts";
import { SIDE_IDS } from "../../module/rules/unit/record.ts";
import { invariants } from "../../test/support/invariants.ts";
import { randomBattle } from "../../test/support/random-battle.ts";
import { figure, processorTime, type Finding } from "../finding.ts";

/** Far from the seeds of the tests, and of the battles that the opponent was made on. */
const FIRST_SEED = 7_000_000;

/** As many as a forecast plays, from a cold start like a forecast's. */
export function battles(): Finding[] {
  const starter = openBattle("starter").state();
  const start = processorTime();
  const { length } = [...trials(starter, 200, FIRST_SEED)];
  const rate = (1000 * length) / (processorTime() - start);
  return [
    {
      what: "Computer against computer on the starter scenario",
      measured: `${figure(rate)} battles a second`,
      target: { text: "20 a second on one core", met: rate >= 20 },
    },
  ];
}

function duel(name: string, rival: (dice: Dice) => Player, percent: number): Finding {
  const score = { won: 0, drawn: 0, lost: 0 };
  for (let seed = FIRST_SEED; seed < FIRST_SEED + 200; seed++) {
    const state = randomBattle(seededDice(seed), { mirrored: true });
    for (const side of SIDE_IDS) {
      const dice = seededDice(seed);
      const players = { a: rival(dice), b: rival(dice), [side]: GENERAL };
      const { winner } = playOut(state, players, dice).battle.result!;
      score[winner ? (winner === side ? "won" : "lost") : "drawn"]++;
    }
  }
  const { won, drawn, lost } = score;
  return {
    what: `The opponent against ${name}: 400 mirrored battles, sides swapped`,
    measured: `${won / 4}% (${won} won, ${drawn} drawn, ${lost} lost)`,
    target: { text: `wins ${percent}%`, met: won / 4 >= percent },
  };
}

export function strength(): Finding[] {
  return [
    duel("random legal play", randomPlayer, 95),
    duel('"go for the nearest enemy"', () => NEAREST_ENEMY, 70),
  ];
}

export function soundness(): Finding[] {
  let faults = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + 1000; seed++) {
    try {
      const state = randomBattle(seededDice(seed));
      playOut(state, { a: GENERAL, b: GENERAL }, seededDice(seed), invariants(state));
    } catch (error) {
      faults++;
      console.error(`Seed ${seed}:`, error);
    }
  }
  return [
    {
      what: "1,000 seeded battles with random armies",
      measured: `${1000 - faults} ended without fault`,
      target: { text: "no exception, refused order or broken invariant", met: !faults },
    },
  ];
}
