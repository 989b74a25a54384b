import type { Board } from "../battle/board.ts";
import type { Modifier } from "../battle/events.ts";
import type { Terrain } from "../battle/state.ts";
import { isLeaderless } from "../hero/command.ts";
import { standsOn } from "../terrain/terrain.ts";
import { peoplesIn } from "../unit/peoples.ts";
import { isCharging, type Unit } from "../unit/unit.ts";
import { abilitiesOf, amountOf, type When } from "./ability.ts";
import type { Activity, Stat } from "./effect.ts";

/** Unless they are given, `charging` and `terrain` are read from the unit. */
export interface Context extends Pick<When, "charging" | "hatred"> {
  during?: Activity;
  terrain?: Terrain;
  opponent?: Unit;
}

function applies(board: Board, unit: Unit, when: When, context: Context): boolean {
  const { during, charging, against, hatred, terrain, leaderless } = when;
  const isOn = (ground: string): boolean =>
    context.terrain ? context.terrain === ground : standsOn(board, unit, ground as Terrain);
  const people = context.opponent?.profile.people ?? "";
  return (
    (!during?.length || during.includes(context.during!)) &&
    (!charging || (context.charging ?? isCharging(unit))) &&
    (!against || peoplesIn(people.toLowerCase()).includes(against.toLowerCase())) &&
    (!hatred || Boolean(context.hatred)) &&
    (!terrain?.length || terrain.some(isOn)) &&
    (!leaderless || isLeaderless(board, unit))
  );
}

/** What abilities do to a unit's stat: its own, the GM's named modifiers, then its opponent's. */
export function modifiersOf(
  board: Board,
  unit: Unit,
  stat: Stat,
  context: Context = {},
): Modifier[] {
  const found: Modifier[] = [];
  const collect = (owner: Unit, seen: Context): void => {
    const abilities = abilitiesOf(owner.profile);
    abilities.push(...owner.grants);
    for (const each of owner.adjustments) abilities.push({ name: each.name, effects: [each] });
    for (const { name, cite, effects } of abilities) {
      for (const { when, value, onOpponent = false, stat: changed } of effects) {
        if (changed !== stat || onOpponent !== (seen !== context)) continue;
        if (when && !applies(board, owner, when, seen)) continue;
        const label = cite ?? ({ rule: null, reason: "adjustment", name } as const);
        found.push({ ...label, value: amountOf(board.rules, value) });
      }
    }
  };
  collect(unit, context);
  if (context.opponent) collect(context.opponent, { during: context.during, opponent: unit });
  return found;
}

/** What an inch of this terrain costs the unit, if an ability says: the least, of several. */
export function terrainCostFor(board: Board, unit: Unit, terrain: Terrain): number | undefined {
  const costs = modifiersOf(board, unit, "terrainCost", { terrain });
  return costs.length ? Math.max(1, Math.min(...costs.map(({ value }) => value))) : undefined;
}
