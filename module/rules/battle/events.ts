import type words from "../../../lang/en/rules.json";
import type { AbilityEffect } from "../ability/effect.ts";
import type { Placement } from "../geometry/rect.ts";
import type { RuleId } from "../rule-ids.ts";
import type { Gate, SideId, Trigger } from "../unit/record.ts";
import type { Scored, Result, Step, Terrain } from "./state.ts";

type Words = (typeof words)["MAZTICA"];

/**
 * One line of a sum, so that the total, the card and the odds come from one list.
 * Its text is `MAZTICA.Reason.<reason>`, or `name` for a modifier from the GM's hand.
 */
export interface Modifier {
  rule: RuleId | null;
  reason: keyof Words["Reason"];
  value: number;
  name?: string;
}

export function total(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}

/** What fills the gaps of a translated sentence. */
export interface Phrase {
  rule: RuleId | null;
  /** Unit ids, whose names fill `{unit}` and `{other}`. */
  unit?: string;
  other?: string;
  /** The side whose name fills `{side}`. */
  side?: SideId;
  /** Numbers and users' text, as they are. */
  values?: Record<string, number | string>;
  /** Keys under `MAZTICA.`, to be translated first. */
  terms?: Record<string, string>;
}

/** Why an order cannot be carried out: `MAZTICA.Refusal.<reason>`. */
export interface Refusal<Reason = keyof Words["Refusal"]> extends Phrase {
  reason: Reason;
  /** The order makes no sense, so not even the GM can overrule this. */
  hard?: boolean;
}

/** What was in a unit's way: `MAZTICA.Obstacle.<obstacle>`, with a unit's id as `other`. */
export interface Hindrance extends Pick<Phrase, "values" | "terms"> {
  obstacle: keyof Words["Obstacle"];
  other?: string;
}

/** Something that happened without dice: `MAZTICA.Notice.<notice>`. */
export interface Notice extends Phrase, Partial<Hindrance> {
  type: "notice";
  notice: keyof Words["Notice"];
  /** What a spell has given to the unit. */
  effects?: readonly AbilityEffect[];
}

/** Figures that roll alike: `dice` is `figures` times each of `times`, rounded up, plus `extra`. */
export interface DicePool {
  figures: number;
  /** The faces of what one of `dice` rolls: `[10, 8]` for AD 10+8. */
  die: readonly number[];
  times: Modifier[];
  extra: Modifier[];
  dice: number;
  /** The sizes by which abilities have made each die larger. */
  sizes?: Modifier[];
  /** Hits added to each die that scores any. */
  poison?: Modifier[];
  /** Why this is not the roster's usual die. */
  note?: Pick<Modifier, "rule" | "reason">;
}

export interface Rating {
  base: number;
  modifiers: Modifier[];
  value: number;
}

export type AttackKind = "melee" | "passBy" | "parting" | "missile" | "spell" | "hand";

/** An attack before its dice are rolled. */
export interface Attack {
  kind: AttackKind;
  /** Null for hits from the GM's hand. */
  unit: string | null;
  target: string;
  pools: DicePool[];
  /** Null where no save is allowed. */
  armor: Rating | null;
  /** The attacker's figures that take part, as indexes into `figuresOf`. */
  figures: number[];
  /** magic.damage: it kills no more figures than this. */
  mostKills?: number;
  /** magic.strike: hits that need no roll. */
  sureHits?: number;
}

export interface RolledDie {
  faces: number;
  roll: number;
  hits: number;
}

export interface AttackEvent extends Omit<Attack, "figures" | "pools"> {
  type: "attack";
  pools: (DicePool & { rolls: RolledDie[] })[];
  hits: number;
  /** The d10 of each save. */
  saves: { roll: number; saved: boolean }[];
  unsaved: number;
}

export interface CasualtiesEvent {
  type: "casualties";
  unit: string;
  hits: number;
  /** Figures removed now; for a building, 1 when it falls. */
  fallen: number;
  wounds: number;
  standing: number;
}

export interface CheckEvent {
  type: "check";
  rule: RuleId;
  unit: string;
  /** `MAZTICA.Check.<purpose>` */
  purpose: "morale" | Gate;
  /** `MAZTICA.Trigger.<kind>` */
  triggers: readonly Trigger[];
  morale: Rating;
  rolls: number[];
  passed: boolean;
  /** By how much it failed; 0 for a pass. */
  margin: number;
}

export interface InitiativeEvent {
  type: "initiative";
  modifiers: Record<SideId, Modifier[]>;
  /** The d10s of each try; all but the last were ties. */
  rolls: Record<SideId, number>[];
  winner: SideId;
}

/** What a terrain added to the cost of a move. `name` is that of a GM's own kind. */
export interface Toll {
  terrain: Terrain;
  name: string;
  cost: number;
}

/** A unit's change of place; its sentence is `MAZTICA.Move.<how>`, with `{unit}` and `{inches}`. */
export interface MoveEvent {
  type: "move";
  rule: RuleId;
  unit: string;
  how: keyof Words["Move"];
  from: Placement;
  to: Placement;
  inches: number;
  /** Inches of its allowance; 0 for a move that is free or forced on it. */
  cost: number;
  tolls?: Toll[];
}

/** Why a battle was decided by the score, though its turns had not run out. */
export type CutShort = "bothMet" | "bothSpent" | "escaped";

export interface Tally {
  figures: number;
  lost: number;
  /** Of the units that are neither routed nor gone. */
  points: number;
  /** The share of its points that the battle has cost the side. A stored card may have none. */
  harm?: number;
  groundHeld: number;
  /** The enemy figures that it holds, where any were taken. */
  captives?: number;
}

export type BattleEvent = (
  | Notice
  | AttackEvent
  | CasualtiesEvent
  | CheckEvent
  | InitiativeEvent
  | MoveEvent
  | { type: "trigger"; unit: string; trigger: Trigger }
  | { type: "overruled"; refusal: Refusal }
  /** `idle`: nobody had anything to do, so the step passed by itself. */
  | { type: "stepClosed"; turn: number; step: Step; idle: boolean }
  | { type: "stepOpened"; turn: number; step: Step; side: SideId | null }
  | {
      type: "result";
      turn: number;
      result: Result;
      cutShort?: CutShort;
      tallies: Record<SideId, Tally>;
      scores?: Scored[];
    }
) & {
  /** Only this side and the GM may learn of the event. */
  secret?: SideId;
};

export function modifier(rule: RuleId, reason: Modifier["reason"], value: number): Modifier {
  return { rule, reason, value };
}

/** A stat with its modifiers; those that the rules table has set to nothing are left out. */
export function rating(base: number, modifiers: readonly Modifier[]): Rating {
  return {
    base,
    modifiers: modifiers.filter(({ value }) => value),
    value: base + total(modifiers),
  };
}
