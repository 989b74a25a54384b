import { MutableBoard } from "../../module/rules/battle/board.ts";
import { newBattle, TERRAINS, type BattleState } from "../../module/rules/battle/state.ts";
import { seededDice } from "../../module/rules/dice.ts";
import { widestFrontage } from "../../module/rules/formation/formations.ts";
import { inNearestRoom } from "../../module/rules/movement/room.ts";
import { DEFAULT_RULES } from "../../module/rules/house-rules/house-rules.ts";
import { SIDE_IDS } from "../../module/rules/unit/record.ts";
import { idOf } from "../../test/browser/support/battle.ts";
import { HEROES, TROOPS } from "../../test/support/random-battle.ts";
import { hero, patch, SIDES } from "../../test/support/war-game.ts";

/** The figures of each side's ten units in one sector: 300, with the hero. */
const BRIGADE = [24, 24, 30, 30, 32, 36, 36, 39, 48, 1];
const SECTOR = { width: 60, depth: 72 };
const IN_LINE = 5;

/**
 * Sectors side by side, each with 20 units in two lines a side, 600 figures and two patches of
 * terrain. The troops are drawn at random, and the front lines stand within a charge of each other.
 */
export function largeBattle(units: number, seed: number): BattleState {
  const dice = seededDice(seed);
  const oneOf = <Item>(items: readonly Item[]): Item => items[dice(1, items.length)[0] - 1];
  const jitter = (span: number): number => (dice(1, 1000)[0] / 1000 - 0.5) * span;
  const sectors = Array.from({ length: units / 20 }, (_, index) => index * SECTOR.width);
  const [width, depth] = [sectors.length * SECTOR.width, SECTOR.depth];

  const ground = sectors.flatMap((west) =>
    [0.25, 0.75].map((across) => {
      const [x, y] = [west + SECTOR.width * across + jitter(20), depth / 2 + jitter(4)];
      return patch(oneOf(TERRAINS.slice(0, 6)), x - 4, y - 2, x + 4, y + 2);
    }),
  );
  const board = new MutableBoard({
    battle: newBattle({ sides: SIDES, turnLimit: 12, firstShock: true, groundToHold: [] }),
    table: { x: width / 2, y: depth / 2, facing: 0, width, depth },
    rules: DEFAULT_RULES,
    ground,
    areas: [],
    units: [],
  });
  for (const west of sectors) {
    for (const side of SIDE_IDS) {
      for (const [index, figures] of BRIGADE.entries()) {
        const name = `${side}${board.units().length}`;
        const x = west + (((index % IN_LINE) + 0.5) * SECTOR.width) / IN_LINE + jitter(2);
        const back = (index < IN_LINE ? 6 : 20) + jitter(3);
        const y = depth / 2 + (side === "a" ? back : -back);
        const [make, options] = figures === 1 ? [hero, oneOf(HEROES)] : oneOf(TROOPS);
        const unit = make(name, x, y, { ...options, figures, frontage: 8 });
        const frontage = Math.min(unit.frontage, widestFrontage(unit, unit.formation));
        const facing = unit.facing + jitter(16);
        board.put(inNearestRoom(board, { ...unit, id: idOf(name), frontage, facing }));
      }
    }
  }
  return board.state();
}
