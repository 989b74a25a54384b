import type { Light } from "../rules/ability/effect.ts";
import type { Side, SideCommand } from "../rules/battle/state.ts";
import type { GivenObjective } from "../rules/objective/objective.ts";
import type { Posting } from "../rules/turn/postings.ts";
import type { SideId } from "../rules/unit/record.ts";
import { battleOf, sceneOf } from "./battles.ts";
import { resultOf, type OrderResult } from "./give-order.ts";
import { liftPause } from "./pause.ts";
import type { Answer } from "./queue/kinds.ts";
import { submit } from "./queue/submit.ts";
import { tokensToUnlink } from "./shared-actors.ts";

export interface Recruit extends Posting {
  /** A token's id. */
  token: string;
  /** Null for a building that nobody holds. */
  side: SideId | null;
  /** The turn in which it arrives; 0 for one that starts on the table. */
  arrives?: number;
  /** Degrees; as its token stands, if left out. */
  facing?: number;
}

export interface GivenCommand extends SideCommand {
  /** Tokens' ids. */
  units: readonly string[];
}

export interface Terms {
  /** `players` are users' ids. */
  sides: Record<SideId, Side & { players: readonly string[] }>;
  commands?: readonly GivenCommand[];
  turnLimit?: number;
  firstShock?: boolean;
  light?: Light;
  /** Regions' ids. */
  groundToHold?: readonly string[];
  /** Their `ground` is a Region's id, and their `unit` a token's. */
  objectives?: readonly GivenObjective[];
  captives?: boolean;
  /** The ids of the Regions on which each side deploys. */
  zones?: Record<SideId, readonly string[]>;
}

export interface SetUp extends Terms {
  units: readonly Recruit[];
}

type EndListener = (combat: CombatDoc) => void | Promise<void>;

const endListeners: EndListener[] = [];

/** Where tokens share an actor, the first asking only unlinks them. */
async function submitUnlinked(
  kind: string,
  payload: object,
  scene: SceneDoc,
  recruits: readonly Recruit[] = [],
): Promise<Answer> {
  const unlinks = tokensToUnlink(scene, recruits).length > 0;
  const answer = await submit(kind, payload);
  return unlinks && "done" in answer ? submit(kind, payload) : answer;
}

/** Gives nothing if the set-up is refused; the user has then been told why. */
export async function createBattle(scene: SceneDoc, setUp: SetUp): Promise<CombatDoc | undefined> {
  const answer = await submitUnlinked("start", { scene: scene.id, setUp }, scene, setUp.units);
  return "done" in answer ? battleOf(scene) : undefined;
}

/** Creates the battle, and takes everyone to its scene. */
export async function startBattle(scene: SceneDoc, setUp: SetUp): Promise<CombatDoc | undefined> {
  // The battle is created first, so that no token changes while a canvas is still drawing it.
  const combat = await createBattle(scene, setUp);
  if (!combat) return undefined;
  if (!scene.active) await scene.activate();
  liftPause();
  return combat;
}

/** Brings tokens into a running battle, or moves them to another side. */
export async function enlist(combat: CombatDoc, units: readonly Recruit[]): Promise<OrderResult> {
  return resultOf(
    await submitUnlinked("enlist", { combat: combat.id, units }, sceneOf(combat), units),
    String,
  );
}

/** Changes a running battle's players and terms. What is left out stays as it is. */
export async function amend(combat: CombatDoc, terms: Terms): Promise<OrderResult> {
  return resultOf(await submit("amend", { combat: combat.id, terms }), String);
}

/** `listener` is awaited on the client of the GM who ends a battle, while its records still exist. */
export function onBattleEnd(listener: EndListener): void {
  endListeners.push(listener);
}

const endings = new WeakMap<CombatDoc, Promise<OrderResult>>();

async function end(combat: CombatDoc): Promise<OrderResult> {
  if (game.user!.isGM && game.combats!.has(combat.id!)) {
    for (const listener of endListeners) await listener(combat);
  }
  return resultOf(await submit("end", { combat: combat.id }), String);
}

export function endBattle(combat: CombatDoc): Promise<OrderResult> {
  const ending = endings.get(combat) ?? end(combat).finally(() => endings.delete(combat));
  endings.set(combat, ending);
  return ending;
}
