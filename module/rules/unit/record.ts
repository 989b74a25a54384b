import type { Size } from "../geometry/rect.ts";
import type { Aim } from "../magic/spell.ts";

export const SIDE_IDS = ["a", "b"] as const;
export type SideId = (typeof SIDE_IDS)[number];

export function otherSide(side: SideId): SideId {
  return side === "a" ? "b" : "a";
}

export const PRESENCES = ["present", "ambush", "reserve", "fled"] as const;
export type Presence = (typeof PRESENCES)[number];

export const TRIGGER_RULES = {
  firstCasualty: "morale.triggers",
  heavyHits: "morale.triggers",
  magicDeaths: "morale.triggers",
  halfLost: "morale.triggers",
  routedFriend: "morale.triggers",
  commanderLost: "morale.triggers",
  forcedMarch: "move.forced",
  awe: "fear.awe",
  horror: "fear.horror",
  cavalry: "shock.cavalry",
  foreignMagic: "shock.magic",
  gunpowder: "shock.gunpowder",
  pestilence: "pestilence.morale",
  ordered: "morale.check",
} as const;
export type TriggerKind = keyof typeof TRIGGER_RULES;

/** A reason for a morale check. */
export interface Trigger {
  kind: TriggerKind;
  /** What it adds to that check by itself. */
  modifier: number;
}

export const CHARGE_STAGES = ["none", "declared", "forced", "struck", "spent"] as const;
export type ChargeStage = (typeof CHARGE_STAGES)[number];

/** What a unit has done in this turn. */
export interface TurnLog {
  /** Inches of its allowance. */
  spent: number;
  /** It has moved or turned, willingly or not. */
  moved: boolean;
  /** Its movement is over, whatever allowance is left. */
  halted: boolean;
  /** It has just rallied from a rout, and may turn on the spot. */
  freeTurn: boolean;
  forcedMarch: boolean;
  /** It must stay 3" from enemies. */
  keepsAway: boolean;
  changedForm: boolean;
  charge: ChargeStage;
  chargeTarget: string | null;
  shots: number;
  shotInMovement: boolean;
  spells: number;
  passedBy: boolean;
  tookCasualty: boolean;
  awed: boolean;
  /** Standing figures that pestilence has already struck. */
  plagued: number;
  /** Their places in the ranks, and those of the figures that it has killed. */
  plaguedPlaces: readonly number[];
}

export const GATES = ["rally", "charge", "discipline", "pestilence"] as const;
export type Gate = (typeof GATES)[number];

/** What has happened to a unit in this step. */
export interface StepLog {
  /** Unsaved hits taken. */
  hits: number;
  /** It has shot, or fought. */
  attacked: boolean;
  checked: boolean;
  /** morale.gates: those tried, and of those, the ones passed. */
  tried: readonly Gate[];
  passed: readonly Gate[];
}

export interface Garrison extends Size {
  building: string;
}

export interface PendingSpell extends Aim {
  spell: string;
  /** The turn in whose magic step it takes effect. */
  turn: number;
}

/** A unit's part in one battle. It is kept on the combatant, and ends with the battle. */
export interface BattleRecord {
  /** Null for a building that nobody holds. */
  side: SideId | null;
  presence: Presence;
  /** The turn in which a reserve arrives. */
  arrives: number;
  /** Figures that it had already lost when it joined the battle. */
  lostBefore: number;
  thisTurn: TurnLog;
  thisStep: StepLog;
  triggers: readonly Trigger[];
  /** The heaviest blow since its last check, and the facing that leads away from it. */
  threat: { hits: number; away: number } | null;
  /** The friends whose present rout it has already seen. */
  routsSeen: readonly string[];
  /** The enemy that it must chase in its next movement step. */
  pursues: string | null;
  /** The standing order to shoot in the enemy's movement step. */
  firesAtWill: boolean;
  /** In mixed line, the figures of the missile ranks. */
  missileFigures: number;
  inside: Garrison | null;
  /** A spell's id for each time that it was cast. */
  spellsUsed: readonly string[];
  pending: PendingSpell | null;
  /** Figures under missileflight, each group to the end of its turn (null: of the battle). */
  enchanted: readonly { figures: number; until: number | null }[];
  /** Figures exposed to pestilence, short of a whole five. */
  plagueCarried: number;
  /** Figures sent off as ambush parties, which its roster line does not count. */
  detached: number;
}

export const BLANK_TURN: TurnLog = {
  spent: 0,
  moved: false,
  halted: false,
  freeTurn: false,
  forcedMarch: false,
  keepsAway: false,
  changedForm: false,
  charge: "none",
  chargeTarget: null,
  shots: 0,
  shotInMovement: false,
  spells: 0,
  passedBy: false,
  tookCasualty: false,
  awed: false,
  plagued: 0,
  plaguedPlaces: [],
};

export const BLANK_STEP: StepLog = {
  hits: 0,
  attacked: false,
  checked: false,
  tried: [],
  passed: [],
};

export const BLANK_RECORD: BattleRecord = {
  side: null,
  presence: "present",
  arrives: 0,
  lostBefore: 0,
  thisTurn: BLANK_TURN,
  thisStep: BLANK_STEP,
  triggers: [],
  threat: null,
  routsSeen: [],
  pursues: null,
  firesAtWill: false,
  missileFigures: 0,
  inside: null,
  spellsUsed: [],
  pending: null,
  enchanted: [],
  plagueCarried: 0,
  detached: 0,
};
