import { openBattle } from "maztica-battlesystem";
import type { BattleState } from "../../module/rules/battle/state.ts";
import type { Dice } from "../../module/rules/dice.ts";
import { turnedAbout } from "../../module/rules/geometry/point.ts";
import { drawing, dummy } from "../../test/support/obstacle-course.ts";

type Between = (least: number, most: number) => number;

/** As a scenario file has it. */
interface Piece {
  terrain: string;
  rings: number[][][];
}

/** A rectangle of terrain, turned by so many degrees about the table's middle. */
function box(terrain: string, [left, top, right, bottom]: number[], degrees = 0): Piece {
  const corners = [left, right, right, left].map((x, at) => ({ x, y: at < 2 ? top : bottom }));
  const ring = corners.map((corner) => turnedAbout(corner, { x: 24, y: 24 }, degrees));
  return { terrain, rings: [ring.map(({ x, y }) => [x, y])] };
}

function water(...edges: number[]): Piece {
  return box("deepWater", edges);
}

function slantedRiver(crossing: string, width: number, between: Between): Piece[] {
  const [left, degrees] = [between(14, 34) - width / 2, between(-25, 25)];
  return [
    box("deepWater", [-15, 22, 63, 26], degrees),
    box(crossing, [left, 21, left + width, 27], degrees),
  ];
}

export const AWKWARD_MAPS: Record<string, (between: Between, x: number) => Piece[]> = {
  "slanted ford": (between) => slantedRiver("ford", 8, between),
  "slanted bridge": (between) => slantedRiver("bridge", 4, between),
  "winding river": (between, x) => {
    const phase = between(0, 6);
    const middle = (at: number): number => 24 + 3 * Math.sin(at / 6 + phase);
    const bank = (off: number): number[][] =>
      Array.from({ length: 53 }, (_, at) => [at - 2, middle(at - 2) + off]);
    return [
      { terrain: "deepWater", rings: [[...bank(-2), ...bank(2).reverse()]] },
      box("ford", [x - 4, middle(x) - 6, x + 4, middle(x) + 6]),
    ];
  },
  "dead end": (between) => {
    const x = between(20, 28);
    return [
      water(x - 13, 18, x + 13, 21),
      water(x - 13, 18, x - 10, 31),
      water(x + 10, 18, x + 13, 31),
    ];
  },
  zigzag: (between) => [water(-1, 28, between(30, 36), 30), water(between(12, 18), 18, 49, 20)],
  "long pass": (_, x) => [water(-1, 21, x - 2.5, 31), water(x + 2.5, 21, 49, 31)],
  breach: (_, x) => [box("rampart", [-1, 23, 49, 25]), box("breach", [x - 3, 22.5, x + 3, 25.5])],
};

const FIGURES = {
  lancers: 6,
  jaguarKnights: 8,
  ogres: 8,
  swordsmen: 12,
  pikemen: 16,
  macaRegulars: 24,
  spearRegulars: 32,
  clubLevy: 36,
  macaLevy: 48,
};

/** Four bundled troops of any size south of the ground, and as many dummies to the north. */
export function awkwardMap(name: string, dice: Dice): BattleState {
  const between = drawing(dice);
  const ground = { ...AWKWARD_MAPS[name](between, between(10, 38)) };
  const troops = Object.entries(FIGURES);
  const units = [6, 18, 30, 42].flatMap((x) => {
    const [troop, figures] = troops[dice(1, troops.length)[0] - 1];
    return [
      { side: "a", troop, figures, at: [x, between(40, 42)] },
      { side: "b", troop: "pikemen", at: [x, between(5, 8)] },
    ];
  });
  const sides = { a: { name: "A", home: "south" }, b: { name: "B", home: "north" } };
  const state = openBattle({ table: { width: 48, depth: 48 }, sides, ground, units }).state();
  return {
    ...state,
    units: state.units.map((it, at) => (it.side === "b" ? dummy(`b${at}`, it.x, it.y) : it)),
  };
}
