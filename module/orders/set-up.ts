import { battleOf, sceneOf } from "./battles.ts";
import { resultOf, type OrderResult } from "./give-order.ts";
import type { Recruit, SetUp, Terms } from "./handlers/schemas.ts";
import { liftPause } from "./pause.ts";
import type { Answer } from "./queue/kinds.ts";
import { submit } from "./queue/submit.ts";
import { tokensToUnlink } from "./shared-actors.ts";

export type { GivenCommand, Recruit, SetUp, Terms } from "./handlers/schemas.ts";

type EndListener = (combat: CombatDoc) => void | Promise<void>;

const endListeners: EndListener[] = [];

/** Where tokens share an actor, the first asking only unlinks them. */
async function submitUnlinked(
  kind: string,
  payload: object,
  scene: SceneDoc,
  recruits: readonly Recruit[],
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
