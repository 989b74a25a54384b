import { ABILITY_FIELDS } from "../ability/effect.ts";
import {
  blanksOf,
  choice,
  count,
  decimal,
  flag,
  group,
  list,
  nullable,
  text,
  whole,
  type Values,
} from "../fields/field.ts";

export const SIDE_IDS = ["a", "b"] as const;
export type SideId = (typeof SIDE_IDS)[number];

export function otherSide(side: SideId): SideId {
  return side === "a" ? "b" : "a";
}

const PRESENCES = ["present", "ambush", "reserve", "fled"] as const;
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
  dread: "magic.gifts",
  panic: "magic.gifts",
  ordered: "morale.check",
} as const;
export type TriggerKind = keyof typeof TRIGGER_RULES;

const TRIGGER_FIELDS = {
  kind: choice(Object.keys(TRIGGER_RULES) as TriggerKind[], undefined, "ordered"),
  /** What it adds to that check by itself. */
  modifier: decimal(),
};

/** A reason for a morale check. */
export interface Trigger extends Values<typeof TRIGGER_FIELDS> {}

const CHARGE_STAGES = ["none", "declared", "forced", "struck", "spent"] as const;

const TURN_FIELDS = {
  /** Inches of its allowance. */
  spent: decimal(),
  /** It has moved or turned, willingly or not. */
  moved: flag,
  /** Its movement is over, whatever allowance is left. */
  halted: flag,
  /** It has just rallied from a rout, and may turn on the spot. */
  freeTurn: flag,
  forcedMarch: flag,
  /** It must stay 3" from enemies. */
  keepsAway: flag,
  changedForm: flag,
  charge: choice(CHARGE_STAGES),
  chargeTarget: nullable(text),
  shots: count,
  shotInMovement: flag,
  spells: count,
  passedBy: flag,
  tookCasualty: flag,
  awed: flag,
  /** Standing figures that pestilence has already struck. */
  plagued: count,
  /** Their places in the ranks, and those of the figures that it has killed. */
  plaguedPlaces: list(count),
};

/** What a unit has done in this turn. */
export interface TurnLog extends Values<typeof TURN_FIELDS> {}

const GATES = ["rally", "charge", "discipline", "pestilence"] as const;
export type Gate = (typeof GATES)[number];

const STEP_FIELDS = {
  /** Unsaved hits taken. */
  hits: count,
  /** It has shot, or fought. */
  attacked: flag,
  checked: flag,
  /** morale.gates: those tried, and of those, the ones passed. */
  tried: list(choice(GATES)),
  passed: list(choice(GATES)),
};

/** What has happened to a unit in this step. */
export interface StepLog extends Values<typeof STEP_FIELDS> {}

const GARRISON_FIELDS = { building: text, width: decimal(), depth: decimal() };

const PENDING_FIELDS = {
  spell: text,
  /** The turn in whose magic step it takes effect. */
  turn: count,
  points: list(group({ x: decimal(), y: decimal() })),
  target: nullable(text),
};

/** An ability that a unit has for a time. */
const GRANT_FIELDS = {
  name: text,
  effects: ABILITY_FIELDS.effects,
  /** The turn at whose end it goes; null for the whole battle. */
  until: nullable(whole()),
  /** It goes with the unit's next morale or rally check. */
  once: flag,
  /** The unit whose spell gave it. */
  caster: nullable(text),
};

export const RECORD_FIELDS = {
  /** Null for a building that nobody holds. */
  side: nullable(choice(SIDE_IDS)),
  /** The id of its command within that side; empty for the main body. */
  command: text,
  presence: choice(PRESENCES),
  /** The turn in which a reserve arrives. */
  arrives: count,
  /** Figures that it had already lost when it joined the battle. */
  lostBefore: count,
  thisTurn: group(TURN_FIELDS),
  thisStep: group(STEP_FIELDS),
  triggers: list(group(TRIGGER_FIELDS)),
  /** The heaviest blow since its last check, and the facing that leads away from it. */
  threat: nullable(group({ hits: decimal(), away: decimal() })),
  /** The friends whose present rout it has already seen. */
  routsSeen: list(text),
  /** The enemy that it must chase in its next movement step. */
  pursues: nullable(text),
  /** The standing order to shoot in the enemy's movement step. */
  firesAtWill: flag,
  /** The standing order to fight to capture. */
  captures: flag,
  /** The enemy figures that it holds, by their units' ids. */
  captives: list(group({ unit: text, figures: count })),
  /** Of its own lost figures, those that the enemy holds, and those that have been freed. */
  captured: count,
  freed: count,
  /** The turn from which a slow weapon can shoot again. */
  loaded: count,
  /** In mixed line, the figures of the missile ranks. */
  missileFigures: count,
  inside: nullable(group(GARRISON_FIELDS)),
  /** The heroes who have joined it (hero.joining). */
  heroes: list(text),
  /** A spell's id for each time that it was cast. */
  spellsUsed: list(text),
  pending: nullable(group(PENDING_FIELDS)),
  /** Figures under missileflight, each group to the end of its turn (null: of the battle). */
  enchanted: list(
    group({ name: text, figures: count, until: nullable(whole()), caster: nullable(text) }),
  ),
  grants: list(group(GRANT_FIELDS)),
  /** The enemies whose awe or horror it has already felt. */
  fearsMet: list(text),
  /** Figures exposed to pestilence, short of a whole five. */
  plagueCarried: count,
  /** Figures sent off as ambush parties, which its roster line does not count. */
  detached: count,
};

/** A unit's part in one battle. It is kept on the combatant, and ends with the battle. */
export interface BattleRecord extends Values<typeof RECORD_FIELDS> {}

export const BLANK_RECORD: BattleRecord = blanksOf(RECORD_FIELDS);
export const BLANK_TURN: TurnLog = BLANK_RECORD.thisTurn;
export const BLANK_STEP: StepLog = BLANK_RECORD.thisStep;
