import type { Board } from "../battle/board.ts";
import type { Modifier } from "../battle/events.ts";
import type { Terrain } from "../battle/state.ts";
import { isLeaderless } from "../hero/command.ts";
import { standsOn } from "../terrain/terrain.ts";
import { isOfPeoples } from "../unit/peoples.ts";
import { isCharging, type Unit } from "../unit/unit.ts";
import { amountOf, effectsOn, type When } from "./ability.ts";
import type { Activity, Quality, Stat } from "./effect.ts";

/** Unless they are given, `charging` and `terrain` are read from the unit. */
export interface Context extends Pick<When, "charging" | "hatred"> {
  during?: Activity;
  terrain?: string;
  opponent?: Unit;
}

function isMundane(board: Board, owner: Unit, { during, opponent }: Context): boolean {
  if (!opponent || during === "spell") return false;
  // Its own `mundane` is not asked, or two units could ask each other without end.
  return !effectsOn(opponent, "magical").some(({ when }) =>
    applies(board, opponent, { ...when, mundane: false }, { during, opponent: owner }),
  );
}

/** Whether an ability's conditions hold for its owner. */
export function applies(board: Board, unit: Unit, when: When = {}, context: Context = {}): boolean {
  const { during, charging, against, hatred, terrain, light, mundane, leaderless } = when;
  const isOn = (ground: string): boolean =>
    context.terrain
      ? context.terrain.toLowerCase() === ground.toLowerCase()
      : standsOn(board, unit, ground as Terrain);
  return (
    (!during?.length || during.includes(context.during!)) &&
    (!charging || (context.charging ?? isCharging(unit))) &&
    (!against || isOfPeoples(context.opponent?.profile.people ?? "", against)) &&
    (!hatred || Boolean(context.hatred)) &&
    (!light || light === board.battle.light) &&
    (!terrain?.length || terrain.some(isOn)) &&
    (!mundane || isMundane(board, unit, context)) &&
    (!leaderless || isLeaderless(board, unit))
  );
}

function ownedBy(
  board: Board,
  owner: Unit,
  stat: Stat,
  context: Context | undefined,
  onOpponent: boolean,
): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const effect of effectsOn(owner, stat)) {
    const { ability, when, value } = effect;
    if (Boolean(effect.onOpponent) !== onOpponent || !applies(board, owner, when, context))
      continue;
    const label = ability.cite ?? { rule: null, reason: "adjustment", name: ability.name };
    modifiers.push({ ...label, value: amountOf(board.rules, value) });
  }
  return modifiers;
}

/** What abilities do to a unit's stat: its own, then its opponent's. */
export function modifiersOf(
  board: Board,
  unit: Unit,
  stat: Stat,
  context: Context = {},
): Modifier[] {
  const { during, opponent } = context;
  const own = ownedBy(board, unit, stat, context, false);
  if (!opponent || !effectsOn(opponent, stat).length) return own;
  return own.concat(ownedBy(board, opponent, stat, { during, opponent: unit }, true));
}

/** In melee with several, each ability counts once, if it holds against any of them. */
export function modifiersAmong(
  board: Board,
  unit: Unit,
  stat: Stat,
  enemies: readonly Unit[],
  context: Context = {},
): Modifier[] {
  if (!enemies.length) return modifiersOf(board, unit, stat, context);
  return enemies
    .map((opponent) => modifiersOf(board, unit, stat, { during: "melee", opponent }))
    .reduce((all, more) => {
      const known = new Set(all.map((it) => JSON.stringify(it)));
      return all.concat(more.filter((it) => !known.has(JSON.stringify(it))));
    });
}

/** Whether the unit has a quality just now. */
export function qualityHolds(
  board: Board,
  unit: Unit,
  quality: Quality,
  context?: Context,
): boolean {
  return effectsOn(unit, quality).some(({ when }) => applies(board, unit, when, context));
}

/** What an inch of this terrain costs the unit, if an ability says: the least, of several. */
export function terrainCostFor(board: Board, unit: Unit, terrain: string): number | undefined {
  const costs = modifiersOf(board, unit, "terrainCost", { terrain });
  return costs.length ? Math.max(1, Math.min(...costs.map(({ value }) => value))) : undefined;
}
