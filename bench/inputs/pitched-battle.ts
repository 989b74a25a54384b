import { GENERAL } from "../../module/opponent/general.ts";
import { playOut } from "../../module/opponent/play-out.ts";
import { newBattle, type BattleState } from "../../module/rules/battle/state.ts";
import { seededDice } from "../../module/rules/dice.ts";
import { DEFAULT_RULES, type HouseRules } from "../../module/rules/house-rules/house-rules.ts";
import type { Profile } from "../../module/rules/unit/profile.ts";
import type { SideId } from "../../module/rules/unit/record.ts";
import { freshStatus } from "../../module/rules/unit/status.ts";
import { newUnit, type Unit } from "../../module/rules/unit/unit.ts";
import { SIDES } from "../../test/support/war-game.ts";

const TABLE = { x: 36, y: 24, facing: 0, width: 72, depth: 48 };

/** So many figures of a troop, shared evenly among its units. */
export function armyOf(troop: Profile, figures: number, units: number): Profile[] {
  return Array.from({ length: units }, (_, index) => ({
    ...troop,
    figures: Math.floor((figures + index) / units),
  }));
}

/** One line, with room for each unit to spread to 12 files, or to its share of the table. */
function lineUp(army: readonly Profile[], side: SideId, x: number, y: number): Unit[] {
  const rooms = army.map(({ figures, base }) =>
    Math.min(Math.min(figures, 12) * base.width + 1, (TABLE.width - 4) / army.length),
  );
  let left = x - rooms.reduce((sum, room) => sum + room) / 2;
  return army.map((profile, index) => {
    const [id, facing] = [`${side}${index}`, side === "a" ? 0 : 180];
    const at = { x: left + rooms[index] / 2, y };
    left += rooms[index];
    return newUnit({ id, name: id, profile, ...at, facing, ...freshStatus(profile), side });
  });
}

/** The first army's share of the wins on open ground, a draw being half. Sides alternate. */
export function winShare(
  armies: readonly [Profile[], Profile[]],
  battles: number,
  firstSeed: number,
  rules: HouseRules = DEFAULT_RULES,
): number {
  let won = 0;
  for (let seed = firstSeed; seed < firstSeed + battles; seed++) {
    const dice = seededDice(seed);
    const [a, b] = seed % 2 ? armies.toReversed() : armies;
    const [aside, apart] = [dice(1, 7)[0] - 4, 16 + dice(1, 12)[0]];
    const units = [
      ...lineUp(a, "a", TABLE.x + aside / 2, TABLE.y + apart / 2),
      ...lineUp(b, "b", TABLE.x - aside / 2, TABLE.y - apart / 2),
    ];
    const battle = newBattle({ sides: SIDES, turnLimit: rules.turnLimit, firstShock: false });
    const state: BattleState = { battle, rules, table: TABLE, ground: [], areas: [], units };
    const { winner } = playOut(state, { a: GENERAL, b: GENERAL }, dice).battle.result!;
    won += winner ? Number(winner === (seed % 2 ? "b" : "a")) : 0.5;
  }
  return won / battles;
}
