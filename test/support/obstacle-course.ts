import { GENERAL } from "../../module/opponent/general.ts";
import { playOut } from "../../module/opponent/play-out.ts";
import { MutableBoard } from "../../module/rules/battle/board.ts";
import { newBattle } from "../../module/rules/battle/state.ts";
import { gapOf } from "../../module/rules/combat/engagement.ts";
import { seededDice } from "../../module/rules/dice.ts";
import { widestFrontage } from "../../module/rules/formation/formations.ts";
import { DEFAULT_RULES } from "../../module/rules/house-rules/house-rules.ts";
import { IDLE } from "./simple-players.ts";
import { building, patch, SIDES, troop } from "./war-game.ts";

/** Wall from `left` to `right` across the middle of the table, in lengths of about 4". */
function wall(left, right) {
  const count = Math.ceil((right - left) / 4);
  const base = { width: (right - left) / count, depth: 0.5 };
  return Array.from({ length: count }, (_, at) =>
    building(`wall${left}-${at}`, left + (at + 0.5) * base.width, 24, "adobeWall", { base }),
  );
}

function door(x) {
  return building(`door${x}`, x, 24, "door", { base: { width: 1, depth: 0.5 } });
}

/** What lies between the armies. `x` is where the way through is. */
export const OBSTACLES = {
  ford: (x) => ({
    ground: [patch("deepWater", -1, 21, 49, 27), patch("ford", x - 4, 20, x + 4, 28)],
  }),
  bridge: (x) => ({
    ground: [patch("deepWater", -1, 22, 49, 26), patch("bridge", x - 2, 21, x + 2, 27)],
  }),
  gate: (x) => ({ buildings: [...wall(0, x - 3), ...wall(x + 3, 48)] }),
  village: (_x, between) => ({
    buildings: Array.from({ length: 12 }, (_, at) => {
      const [x, y] = [3 + 8 * (at % 6) + (at < 6 ? 0 : 2), at < 6 ? 19 : 27];
      return building(`house${at}`, x + between(-1, 1), y + between(-1, 1), "adobeHouse");
    }),
  }),
  doors: (x) => ({ buildings: [...wall(0, x - 0.5), door(x), ...wall(x + 0.5, 48)] }),
};

const MARCHERS = [
  {},
  { training: "irregular", formation: "irregular" },
  { figures: 6, move: 18, traits: ["cavalry"], base: { width: 1, depth: 2 } },
  { move: 9 },
];

/** Draws numbers from between two others. */
export function drawing(dice) {
  return (least, most) => least + ((most - least) * dice(1, 1000)[0]) / 1000;
}

/** An enemy that no fight kills or shakes. */
export function dummy(id, x, y) {
  return troop(id, x, y, { attack: "", hits: 100, traits: ["undead"], frontage: 6 });
}

/** Four units south of an obstacle, and as many dummies to the north. */
export function obstacleCourse(obstacle, dice) {
  const between = drawing(dice);
  const { ground = [], buildings = [] } = OBSTACLES[obstacle](between(8, 40), between);
  const units = [6, 18, 30, 42].flatMap((x, at) => {
    const options = { figures: 11 + dice(1, 13)[0], ...MARCHERS[dice(1, 4)[0] - 1], ml: 20 };
    const unit = troop(`a${at}`, x, between(37, 40), { ...options, frontage: 6 });
    return [
      { ...unit, frontage: Math.min(6, widestFrontage(unit, unit.formation)) },
      dummy(`b${at}`, x, between(6, 10)),
    ];
  });
  const table = { x: 24, y: 24, facing: 0, width: 48, depth: 48 };
  const battle = newBattle({ sides: SIDES, turnLimit: 12, firstShock: false, groundToHold: [] });
  const state = { battle, rules: DEFAULT_RULES, table, ground, areas: [] };
  return new MutableBoard({ ...state, units: [...units, ...buildings] }).state();
}

/** How many units of side `a` come to blows with an idle enemy before the battle ends. */
export function arrivalsIn(state, dice) {
  const arrived = new Set();
  playOut(state, { a: GENERAL, b: IDLE }, dice, (board, { type }) => {
    if (type !== "endStep") return;
    const [ours, theirs] = ["a", "b"].map((side) => board.units().filter((it) => it.side === side));
    for (const unit of ours) {
      if (theirs.some((enemy) => gapOf(unit, enemy) < 0.5)) arrived.add(unit.id);
    }
  });
  return arrived.size;
}

/** How many of the four pass an obstacle in 12 turns. */
export function unitsArriving(obstacle, seed) {
  const dice = seededDice(seed);
  return arrivalsIn(obstacleCourse(obstacle, dice), dice);
}
