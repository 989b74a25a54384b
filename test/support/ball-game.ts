import type { Action } from "../../module/rules/ball-game/choices.ts";
import type { Match, Player, TeamId } from "../../module/rules/ball-game/match.ts";
import {
  applyMatchOrder,
  startMatch,
  type MatchOrder,
  type MatchResult,
} from "../../module/rules/ball-game/match-orders.ts";
import type { MatchRefusal } from "../../module/rules/ball-game/refusal.ts";
import type { MatchSetup } from "../../module/rules/ball-game/setup.ts";
import type { Dice } from "../../module/rules/dice.ts";
import { DEFAULT_RULES, type HouseRules } from "../../module/rules/house-rules/house-rules.ts";

/** A goal defender and then field players, one per rating, with every ability at 12. */
export function squad(team: TeamId, ratings: number[], stats: Partial<Player> = {}): Player[] {
  return ratings.map((rating, place) => ({
    actorId: `${team}${place}`,
    copy: 0,
    name: `${team}${place}`,
    team,
    post: place === 0 ? "goal" : "field",
    strength: 12,
    dexterity: 12,
    wisdom: 12,
    movement: 12,
    rating,
    ...stats,
  }));
}

/** By default players 0 to 2 are team a and 3 to 5 team b, all rated 12; 0 and 3 keep goal. */
export function setupOf(changes: Partial<MatchSetup> = {}): MatchSetup {
  return {
    rules: "court",
    stakes: { kind: "sport", lifeAndDeath: false, note: "" },
    teams: {
      a: { name: "Suns", coach: null, computer: false },
      b: { name: "Moons", coach: null, computer: false },
    },
    players: [...squad("a", [12, 12, 12]), ...squad("b", [12, 12, 12])],
    field: { feet: 2000, goalsToWin: 1, obstacles: [] },
    start: "contest",
    hour: 8,
    ...changes,
  };
}

export function accepted(result: MatchResult | MatchRefusal): MatchResult {
  if ("reason" in result) throw new Error(`Refused: ${result.reason}`);
  return result;
}

/** A match that is played with given rolls. Each order must use exactly the rolls given to it. */
export class ScriptedMatch {
  match: Match;
  events: MatchResult["events"] = [];
  readonly house: HouseRules;
  #rolls: number[] = [];

  readonly #dice: Dice = () => {
    if (this.#rolls.length === 0) throw new Error("The order needed another roll");
    return [this.#rolls.shift()!];
  };

  constructor(setup: Partial<MatchSetup> = {}, house: Partial<HouseRules> = {}) {
    this.house = { ...DEFAULT_RULES, ...house };
    this.match = accepted(startMatch("match", setupOf(setup), this.#dice, this.house)).match;
  }

  get kinds(): string[] {
    return this.events.map(({ kind }) => kind);
  }

  get targets(): number[] {
    return this.events.flatMap(({ checks }) => checks.map(({ target }) => target));
  }

  order(order: MatchOrder, ...rolls: number[]): this {
    this.#rolls = rolls;
    Object.assign(this, accepted(applyMatchOrder(this.match, order, this.#dice, this.house)));
    if (this.#rolls.length > 0) throw new Error("The order left a roll unused");
    return this;
  }

  /** A move by the player whose turn it is. */
  move(action: Action, ...rolls: number[]): this {
    return this.order({ kind: "move", action, player: this.match.up }, ...rolls);
  }

  refusal(order: MatchOrder): string | undefined {
    const result = applyMatchOrder(this.match, order, () => [1], this.house);
    return "reason" in result ? result.reason : undefined;
  }
}
