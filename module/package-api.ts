// The package's main export: whole battles, and the part of the macro API that needs no Foundry.
import type { Battle } from "./headless/battle.ts";
import { bundled, openScenario } from "./headless/bundled.ts";
import { startBattle, type BattleOptions } from "./headless/open-battle.ts";
import { peoplesOf } from "./scenario/quick/choose-army.ts";
import { generateBattle, type QuickBattleTerms } from "./scenario/quick/quick-battle.ts";

/** A scenario file for `openBattle`: a fair table, two legal armies and an objective. */
export function quickBattle(terms: QuickBattleTerms = {}): object {
  return generateBattle(terms, bundled);
}

/** The peoples that `quickBattle` takes. */
export function quickBattlePeoples(): string[] {
  return peoplesOf(bundled);
}

/** `scenario` is a bundled id, or a parsed scenario file. A bad one throws a ScenarioError. */
export function openBattle(scenario: string | object, options?: BattleOptions): Battle {
  return startBattle(openScenario(scenario).state, options);
}

export type { Battle, OrderOdds, OrderResult } from "./headless/battle.ts";
export { replayBattle, type BattleOptions } from "./headless/open-battle.ts";
export type { Level } from "./opponent/levels.ts";
export type { BattleEvent } from "./rules/battle/events.ts";
export type { Order } from "./rules/battle/orders.ts";
export type { BattleState } from "./rules/battle/state.ts";
export type { BattleLog } from "./rules/log/log.ts";
export type { SideId } from "./rules/unit/record.ts";
export type { Unit } from "./rules/unit/unit.ts";
export type { QuickBattleTerms };
export { ScenarioError } from "./scenario/scenario-error.ts";
export { convertTroops, type Troops } from "./rules/army/converted-profile.ts";
export { attackOdds, type OddsQuestion } from "./rules/odds/attack-odds.ts";
export { readRoster, type ReadOptions, type Roster } from "./spreadsheets/read-roster.ts";
export { writeRoster } from "./spreadsheets/write-roster.ts";
