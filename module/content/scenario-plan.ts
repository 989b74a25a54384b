import type { Battle, Edge } from "../rules/battle/state.ts";
import type { SideId } from "../rules/unit/record.ts";
import { SYSTEM_ID } from "../system.ts";
import type { LocalizedText } from "./catalogue.ts";

/** What a scenario's scene keeps in its `scenario` flag: all that its battle needs to start. */
export interface ScenarioPlan {
  key: string;
  /** The scene's picture. V14 can lose a V13 background on the way in. */
  map: string;
  /** Whether tips explain the game during the battle. */
  teaches: boolean;
  sides: Record<SideId, { name: LocalizedText; home: Edge }>;
  turnLimit: number;
  firstShock: boolean;
  /** Region ids. */
  groundToHold: string[];
  zones?: Battle["zones"];
  /** `arrives` is the turn in which a reserve comes on, or 0. */
  forces: { token: string; side: SideId | null; arrives: number }[];
}

/** The plan of a scene that came from one of our scenarios. */
export function planOf(scene: { flags: object } | null | undefined): ScenarioPlan | undefined {
  const flags = scene?.flags as Record<string, { scenario?: ScenarioPlan }> | undefined;
  return flags?.[SYSTEM_ID]?.scenario;
}
