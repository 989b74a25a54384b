import { openBattle, quickBattle } from "maztica-battlesystem";
import { GENERAL } from "../../module/opponent/general.ts";
import { playOut } from "../../module/opponent/play-out.ts";
import type { Player } from "../../module/opponent/player.ts";
import { OBSTACLES, unitsArriving } from "../../test/support/obstacle-course.ts";
import {
  KITE,
  NEAREST_ENEMY,
  randomPlayer,
  SIT_ON_OBJECTIVE,
  STAND_AND_SHOOT,
} from "../../test/support/simple-players.ts";
import { trials } from "../../module/opponent/simulate.ts";
import { seededDice, type Dice } from "../../module/rules/dice.ts";
import type { BattleState } from "../../module/rules/battle/state.ts";
import { normalFacing, turnedAbout } from "../../module/rules/geometry/point.ts";
import { isTroop } from "../../module/rules/unit/profile.ts";
import { otherSide, SIDE_IDS } from "../../module/rules/unit/record.ts";
import { LANDSCAPES, type Landscape } from "../../module/scenario/quick/landscapes.ts";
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

type Rival = (dice: Dice) => Player;

/** A quick battle, in which both sides have the army of one. */
function mirroredBattle(seed: number): BattleState {
  const landscapes = Object.keys(LANDSCAPES) as Landscape[];
  const landscape = landscapes[seed % landscapes.length];
  const state = openBattle(quickBattle({ seed, landscape })).state();
  const side = SIDE_IDS[Math.floor(seed / landscapes.length) % 2];
  const army = state.units.filter((unit) => unit.side === side);
  const twins = army.map((unit) => ({
    ...unit,
    ...turnedAbout(unit, state.table, 180),
    id: unit.id === `leader${side}` ? `leader${otherSide(side)}` : `${unit.id}Twin`,
    side: otherSide(side),
    facing: normalFacing(unit.facing + 180),
  }));
  return { ...state, units: [...army, ...twins] };
}

function duel(name: string, rival: Rival, percent: number, states: BattleState[]): Finding {
  const score = { won: 0, drawn: 0, lost: 0 };
  for (const [index, state] of states.entries()) {
    for (const side of SIDE_IDS) {
      const dice = seededDice(FIRST_SEED + index);
      const players = { a: rival(dice), b: rival(dice), [side]: GENERAL };
      const { winner } = playOut(state, players, dice).battle.result!;
      score[winner ? (winner === side ? "won" : "lost") : "drawn"]++;
    }
  }
  const { won, drawn, lost } = score;
  const share = (50 * won) / states.length;
  return {
    what: `The opponent against ${name}: ${2 * states.length} mirrored quick battles, sides swapped`,
    measured: `${figure(share)}% (${won} won, ${drawn} drawn, ${lost} lost)`,
    target: { text: `wins ${percent}%`, met: share >= percent },
  };
}

function arrivals(obstacle: string): Finding {
  let arrived = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + 25; seed++) {
    arrived += unitsArriving(obstacle, seed);
  }
  return {
    what: `Units that reach an idle enemy in 12 turns, of 100: ${obstacle}`,
    measured: `${arrived}%`,
    target: { text: "90%", met: arrived >= 90 },
  };
}

function bystanders(): Finding {
  const state = openBattle("firstContact").state();
  const troops = state.units.filter(({ profile }) => isTroop(profile));
  let idle = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + 20; seed++) {
    const fought = new Set<string>();
    playOut(state, { a: GENERAL, b: GENERAL }, seededDice(seed), (_board, _order, outcome) => {
      if (outcome.refusal) return;
      for (const event of outcome.events) if (event.type === "attack") fought.add(event.unit);
    });
    idle += troops.filter(({ id }) => !fought.has(id)).length;
  }
  const share = (5 * idle) / troops.length;
  return {
    what: "Troops that never strike or shoot, in 20 battles of First Contact",
    measured: `${figure(share)}%`,
    target: { text: "under 10%", met: share < 10 },
  };
}

export function strength(): Finding[] {
  const states = Array.from({ length: 60 }, (_, index) => mirroredBattle(FIRST_SEED + index));
  return [
    duel("random legal play", randomPlayer, 95, states),
    duel('"go for the nearest enemy"', () => NEAREST_ENEMY, 90, states),
    duel('"stand and shoot"', () => STAND_AND_SHOOT, 75, states),
    duel('"kite"', () => KITE, 75, states),
    duel('"sit on the objective"', () => SIT_ON_OBJECTIVE, 75, states),
    ...Object.keys(OBSTACLES).map(arrivals),
    bystanders(),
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
