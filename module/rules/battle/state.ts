import { LIGHTS } from "../ability/effect.ts";
import {
  blanksOf,
  choice,
  count,
  flag,
  group,
  list,
  nullable,
  text,
  whole,
  type Field,
  type Values,
} from "../fields/field.ts";
import type { Point } from "../geometry/point.ts";
import type { Placement, Size } from "../geometry/rect.ts";
import type { Shape } from "../geometry/shape.ts";
import { BATTLE_DEFAULTS } from "../house-rules/battle-defaults.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import type { OwnTerrain } from "../terrain/kinds.ts";
import { SIDE_IDS, type SideId } from "../unit/record.ts";
import type { Unit } from "../unit/unit.ts";

/** turn.steps */
export const TURN_STEPS = [
  "charge",
  "initiative",
  "firstMove",
  "secondMove",
  "magic",
  "melee",
  "missile",
] as const;
export const STEPS = ["deployment", ...TURN_STEPS] as const;
export type Step = (typeof STEPS)[number];

export const EDGES = ["south", "west", "north", "east"] as const;
export type Edge = (typeof EDGES)[number];

export const TERRAINS = [
  "lightForest",
  "denseForest",
  "rough",
  "swamp",
  "hill",
  "deepWater",
  "road",
  "ford",
  "bridge",
  "lowWall",
  "rampart",
  "gate",
  "breach",
] as const;
export type Terrain = (typeof TERRAINS)[number];

function sideField(home: Edge): Field<Side> {
  return group({ name: text, home: choice(EDGES, "Edge", home) });
}

export interface Side {
  name: string;
  home: Edge;
}

export const COMMAND_COLOURS = ["gold", "green", "violet", "orange", "blue", "pink"] as const;

const COMMAND_FIELDS = {
  id: text,
  side: choice(SIDE_IDS),
  name: text,
  colour: choice(COMMAND_COLOURS, "Colour"),
  /** A user's id, or `COMPUTER`; empty for those who play the side's main body. */
  player: text,
};

/** A part of a side that has its own player, and ends each step for itself. */
export interface SideCommand extends Values<typeof COMMAND_FIELDS> {}

export const OBJECTIVE_FIELDS = {
  kind: choice(["hold", "leave", "keep", "kill", "break", "captives"] as const),
  /** Null where both sides play for it. */
  side: nullable(choice(SIDE_IDS)),
  /** What it is worth; for captives, what each one is. */
  score: whole(1, { min: 0, max: 99 }),
  /** To meet it at the end of any turn wins the battle. */
  wins: flag,
  ground: text,
  unit: text,
  edge: nullable(choice(EDGES, "Edge")),
  /** A percentage of an army's points. */
  share: whole(50, { min: 1, max: 100 }),
};

/** turn.objectives */
export interface Objective extends Values<typeof OBJECTIVE_FIELDS> {}

/** How one side stands with one objective. */
export interface Scored {
  objective: Objective;
  /** Its place among the battle's objectives. */
  place: number;
  /** Of its unit or ground. */
  name: string;
  side: SideId;
  /** How often its score is earned: 0 or 1, or once for each captive. */
  times: number;
  /** Where it asks for a share of an army: the share so far. */
  percent?: number;
}

export const VERDICTS = [
  "broken",
  "spent",
  "decisive",
  "score",
  "ground",
  "points",
  "even",
  "conceded",
] as const;

const RESULT_FIELDS = {
  /** Null for a draw. */
  winner: nullable(choice(SIDE_IDS)),
  verdict: choice(VERDICTS, undefined, "even"),
};

export interface Result extends Values<typeof RESULT_FIELDS> {}

const { initial, min, max } = BATTLE_DEFAULTS.turnLimit;

export const BATTLE_FIELDS = {
  sides: group({ a: sideField("south"), b: sideField("north") }),
  commands: list(group(COMMAND_FIELDS)),
  turnLimit: whole(initial, { min, max }),
  /** The First Shock of Foreign Tactics. */
  firstShock: flag,
  light: choice(LIGHTS, "Light"),
  /** The ids of the ground that counts at the turn limit. */
  groundToHold: list(text),
  objectives: list(group(OBJECTIVE_FIELDS)),
  /** captives.taking is in play, whether or not captives score. */
  captives: flag,
  /** The ids of the ground on which each side deploys; with none, its third of the table. */
  zones: group({ a: list(text), b: list(text) }),
  /** 0 during deployment. */
  turn: count,
  step: choice(STEPS),
  /** The sides and commands that have said that they are done with this step: see `doneKey`. */
  done: list(text),
  /** The side that won this turn's initiative, and the side that moves first. */
  initiative: nullable(choice(SIDE_IDS)),
  first: nullable(choice(SIDE_IDS)),
  result: nullable(group(RESULT_FIELDS)),
};

export interface Battle extends Values<typeof BATTLE_FIELDS> {}

export function newBattle(setUp: Partial<Battle>): Battle {
  return { ...blanksOf(BATTLE_FIELDS), ...setUp };
}

/** A Region that the GM drew. A point is on it when it is inside an odd number of its rings. */
export interface Ground {
  id: string;
  name: string;
  terrain: Terrain | null;
  own?: OwnTerrain;
  rings: readonly (readonly Point[])[];
}

export const AREA_KINDS = ["blast", "swamp", "pestilence", "terrain"] as const;

/** A Region that a spell made. A blast only marks where a damage spell struck. */
export interface Area {
  id: string;
  name: string;
  kind: (typeof AREA_KINDS)[number];
  /** The unit whose spell it is. */
  caster?: string;
  /** The terrain that it makes, if its kind does not say. */
  terrain?: Terrain;
  shapes: readonly Shape[];
  /** Inches that its radius gains in each of the next `growthTurns` magic steps. */
  growth: number;
  growthTurns: number;
  /** The turn at whose end it goes; null for the whole battle. */
  until: number | null;
}

/** All that the rules know: plain data, in inches. */
export interface BattleState {
  battle: Battle;
  rules: HouseRules;
  /** The table's centre and size. A scene's table faces 0°: `depth` runs north to south. */
  table: Placement & Size;
  ground: readonly Ground[];
  areas: readonly Area[];
  units: readonly Unit[];
}

/** One thing before and after an order; null where it did not, or no longer does, exist. */
export interface Change<Thing> {
  before: Thing | null;
  after: Thing | null;
}

export interface UnitChange extends Change<Unit> {
  after: Unit;
  /** For a new unit: the one that it was detached from, whose token it copies. */
  copyOf?: string;
}

/** A unit's fields that did not change keep their identity, so `!==` finds those that did. */
export interface Changes {
  battle: Change<Battle> | null;
  units: UnitChange[];
  areas: Change<Area>[];
}
