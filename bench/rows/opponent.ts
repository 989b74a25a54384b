import { openBattle, quickBattle } from "maztica-battlesystem";
import { GENERAL, general } from "../../module/opponent/general.ts";
import { playOut } from "../../module/opponent/play-out.ts";
import type { Player } from "../../module/opponent/player.ts";
import { PLAYERS } from "../../module/opponent/players.ts";
import type { Tactics } from "../../module/opponent/tactics.ts";
import { canTakeAnimalForm } from "../../module/rules/knight/forms.ts";
import { arrivalsIn, OBSTACLES, unitsArriving } from "../../test/support/obstacle-course.ts";
import {
  KITE,
  MIXED_LINES,
  NEAREST_ENEMY,
  randomPlayer,
  SIT_ON_OBJECTIVE,
  STAND_AND_SHOOT,
} from "../../test/support/simple-players.ts";
import { trials } from "../../module/opponent/simulate.ts";
import { seededDice, type Dice } from "../../module/rules/dice.ts";
import type { BattleState } from "../../module/rules/battle/state.ts";
import { normalFacing, turnedAbout } from "../../module/rules/geometry/point.ts";
import { isTroop, type Profile } from "../../module/rules/unit/profile.ts";
import { otherSide, SIDE_IDS } from "../../module/rules/unit/record.ts";
import { LANDSCAPES, type Landscape } from "../../module/scenario/quick/landscapes.ts";
import { invariants } from "../../test/support/invariants.ts";
import { randomBattle } from "../../test/support/random-battle.ts";
import { building } from "../../test/support/war-game.ts";
import { figure, processorTime, sum, type Finding } from "../finding.ts";
import { AWKWARD_MAPS, awkwardMap } from "../inputs/awkward-maps.ts";
import { SCENARIOS } from "./balance.ts";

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

function mirroredBattles(count: number): BattleState[] {
  return Array.from({ length: count }, (_, index) => mirroredBattle(FIRST_SEED + index));
}

/** With a row of houses just before each army's deployment zone. */
function inVillage(state: BattleState): BattleState {
  const { width, depth } = state.table;
  const houses = Array.from({ length: Math.floor(width / 9) }, (_, at) => {
    const house = building(`house${at}`, 6 + 9 * at, depth / 3 + 3, "adobeHouse");
    return [house, { ...house, ...turnedAbout(house, state.table, 180), id: `house${at}Twin` }];
  });
  return { ...state, units: [...state.units, ...houses.flat()] };
}

/** `player` fights each battle from both sides, and should win that share of them. */
function duel(
  what: string,
  player: Player,
  rival: Rival,
  percent: number,
  states: BattleState[],
): Finding {
  const score = { won: 0, drawn: 0, lost: 0 };
  for (const [index, state] of states.entries()) {
    for (const side of SIDE_IDS) {
      const dice = seededDice(FIRST_SEED + index);
      const players = { a: rival(dice), b: rival(dice), [side]: player };
      const { winner } = playOut(state, players, dice).battle.result!;
      score[winner ? (winner === side ? "won" : "lost") : "drawn"]++;
    }
  }
  const { won, drawn, lost } = score;
  const share = (50 * won) / states.length;
  return {
    what: `${what}: ${2 * states.length} mirrored quick battles, sides swapped`,
    measured: `${figure(share)}% (${won} won, ${drawn} drawn, ${lost} lost)`,
    target: { text: `wins ${percent}%`, met: share >= percent },
  };
}

function arrivals(obstacle: string, arriving: (seed: number) => number): Finding {
  const share = sum(Array.from({ length: 100 }, (_, at) => arriving(FIRST_SEED + at))) / 4;
  return {
    what: `Units that reach an idle enemy in 12 turns, of 400: ${obstacle}`,
    measured: `${figure(share)}%`,
    target: { text: "90%", met: share >= 90 },
  };
}

export function routes(): Finding[] {
  return [
    ...Object.keys(OBSTACLES).map((name) => arrivals(name, (seed) => unitsArriving(name, seed))),
    ...Object.keys(AWKWARD_MAPS).map((name) =>
      arrivals(`${name}, large units`, (seed) => {
        const dice = seededDice(seed);
        return arrivalsIn(awkwardMap(name, dice), dice);
      }),
    ),
  ];
}

function bystanders(): Finding {
  const state = openBattle("firstContact").state();
  const troops = state.units.filter(({ profile }) => isTroop(profile));
  let idle = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + 200; seed++) {
    const fought = new Set<string>();
    playOut(state, { a: GENERAL, b: GENERAL }, seededDice(seed), (_board, _order, outcome) => {
      if (outcome.refusal) return;
      for (const event of outcome.events) if (event.type === "attack") fought.add(event.unit);
    });
    idle += troops.filter(({ id }) => !fought.has(id)).length;
  }
  const share = idle / troops.length / 2;
  return {
    what: "Troops that never strike or shoot, in 200 battles of First Contact",
    measured: `${figure(share)}%`,
    target: { text: "under 10%", met: share < 10 },
  };
}

export function strength(): Finding[] {
  const states = mirroredBattles(150);
  const against = (name: string, rival: Rival, percent: number, battles = states): Finding =>
    duel(`The veteran against ${name}`, GENERAL, rival, percent, battles);
  return [
    against("random legal play", randomPlayer, 95, states.slice(0, 60)),
    against('"go for the nearest enemy"', () => NEAREST_ENEMY, 90),
    against("the same in mixed lines", () => MIXED_LINES, 75),
    against('"stand and shoot"', () => STAND_AND_SHOOT, 75),
    against(
      '"stand and shoot" in a village',
      () => STAND_AND_SHOOT,
      75,
      states.slice(0, 24).map(inVillage),
    ),
    against('"kite"', () => KITE, 75),
    against('"sit on the objective"', () => SIT_ON_OBJECTIVE, 75),
    bystanders(),
  ];
}

export function levels(): Finding[] {
  const states = mirroredBattles(60);
  const { novice } = PLAYERS;
  return [
    duel('"Go for the nearest enemy" against the novice', NEAREST_ENEMY, () => novice, 75, states),
    duel("The veteran against the novice", GENERAL, () => novice, 90, states),
  ];
}

export function mastery(): Finding[] {
  const states = mirroredBattles(150);
  return [duel("The master against the veteran", PLAYERS.master, () => GENERAL, 75, states)];
}

/** The master leads both sides of each bundled scenario once. */
export function thinking(): Finding[] {
  const steps: { scenario: string; time: number }[] = [];
  for (const scenario of SCENARIOS) {
    let start = 0;
    const timed: Player = {
      ...PLAYERS.master,
      plan(...step) {
        start = processorTime();
        steps.push({ scenario, time: 0 });
        return PLAYERS.master.plan!(...step);
      },
    };
    playOut(openBattle(scenario).state(), { a: timed, b: timed }, seededDice(FIRST_SEED), () => {
      steps.at(-1)!.time = processorTime() - start;
    });
  }
  const [{ scenario, time }] = steps.toSorted((a, b) => b.time - a.time);
  return [
    {
      what: "The master's slowest step in the six scenarios",
      measured: `${figure(time)} ms (\`${scenario}\`), of ${steps.length} steps`,
      target: { text: "at most 2 s", met: time <= 2000 },
    },
  ];
}

/** Whether spells and animal forms pay, in battles whose armies have them. */
export function powers(): Finding[] {
  const states = mirroredBattles(500);
  const without = (name: string, ban: Partial<Tactics>, has: (it: Profile) => boolean): Finding =>
    duel(
      `The veteran against one that may not ${name}`,
      GENERAL,
      () => general(ban),
      50,
      states.filter(({ units }) => units.some(({ profile }) => has(profile))),
    );
  return [
    without("cast", { casts: false }, ({ spells }) => spells.length > 0),
    without("change form", { changesForm: false }, canTakeAnimalForm),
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
