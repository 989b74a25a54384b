import type { Battle, Edge } from "../rules/battle/state.ts";
import type { Posting } from "../rules/turn/postings.ts";
import type { SideId } from "../rules/unit/record.ts";
import type { Scenario } from "../scenario/schema.ts";
import { SYSTEM_ID } from "../system.ts";
import type { LocalizedText } from "./catalogue.ts";

/** What a scenario's scene keeps in its `scenario` flag: all that its battle needs to start. */
export interface ScenarioPlan
  extends
    Pick<Battle, "turnLimit" | "firstShock" | "groundToHold">,
    Partial<Omit<BattleTerms, "sides" | "turnLimit" | "firstShock" | "groundToHold">>,
    Pick<Scenario, "summary" | "briefing"> {
  /** Copies of one scenario share it. */
  key: string;
  /** A bundled scenario's picture for the windows, or empty. The scene itself is painted. */
  map: string;
  /** Whether tips explain the game during the battle. */
  teaches: boolean;
  sides: Record<SideId, { name: LocalizedText; home: Edge }>;
  /** `arrives` is the turn in which a reserve comes on, or 0. */
  forces: (Posting & { token: string; side: SideId | null; arrives: number; command?: string })[];
  /** Its commands' names in every language. */
  commandNames?: LocalizedText[];
}

type BattleTerms = Omit<Battle, "turn" | "step" | "done" | "initiative" | "first" | "result">;

/** What is settled before a battle starts. */
export function battleTermsOf(battle: Battle): BattleTerms {
  const { turn, step, done, initiative, first, result, ...terms } = battle;
  return terms;
}

/** The terms of its battle, but for the sides. */
export function plannedTerms(plan: ScenarioPlan): Partial<Omit<BattleTerms, "sides">> {
  const { key, map, teaches, summary, briefing, commandNames, sides, forces, ...terms } = plan;
  return terms;
}

/** The plan of a scene that came from a scenario. */
export function planOf(scene: { flags: object } | null | undefined): ScenarioPlan | undefined {
  const flags = scene?.flags as Record<string, { scenario?: ScenarioPlan }> | undefined;
  return flags?.[SYSTEM_ID]?.scenario;
}
