import { t } from "../i18n.ts";
import type { Order } from "../rules/battle/orders.ts";
import type { BattleState } from "../rules/battle/state.ts";
import type { BattleLog } from "../rules/log/log.ts";
import { battleOf } from "./battles.ts";
import * as orders from "./give-order.ts";
import { viewOf } from "./players.ts";
import { listings } from "./log/journal.ts";
import * as setUps from "./set-up.ts";
import { undoLast } from "./undo.ts";

/** A scene or its id. Left out, it is the scene being viewed. */
type SceneChoice = SceneDoc | string | undefined;

function sceneFor(choice: SceneChoice): SceneDoc {
  const scenes = game.scenes!;
  const scene = typeof choice === "string" ? scenes.get(choice) : (choice ?? scenes.current);
  if (!scene) throw new Error(t("Orders.noScene"));
  return scene;
}

function battleFor(choice: SceneChoice): CombatDoc {
  const scene = sceneFor(choice);
  const combat = battleOf(scene);
  if (!combat) throw new Error(t("Orders.noBattle", { scene: scene.name }));
  return combat;
}

/** A refusal comes back in the result; nothing is shown, and nothing is asked. */
export async function giveOrder(
  order: Order,
  { scene, overrule }: { scene?: SceneChoice; overrule?: boolean } = {},
): Promise<orders.OrderResult> {
  return orders.giveOrder(battleFor(scene), { ...order }, { overrule, quiet: true });
}

/** A copy of a battle as this user may see it, in inches; null if the scene has none. */
export function battleState(scene?: SceneChoice): BattleState | null {
  const combat = battleOf(sceneFor(scene));
  return combat ? structuredClone(viewOf(combat).state()) : null;
}

/** The log of a scene's battle, or of the last that was fought there; null if there is none. */
export async function battleLog(choice?: SceneChoice): Promise<BattleLog | null> {
  const { mayReadLog, readLog } = await import("./log/battle-log.ts");
  const scene = sceneFor(choice);
  const combat = battleOf(scene);
  if (!mayReadLog(combat)) throw new Error(t("Log.secret"));
  const key = combat?.id ?? listings().findLast((it) => it.scene === scene.id)?.key;
  return key ? readLog(key) : null;
}

export async function startBattle(
  setUp: setUps.SetUp,
  scene?: SceneChoice,
): Promise<CombatDoc | undefined> {
  return setUps.startBattle(sceneFor(scene), setUp);
}

export async function endBattle(scene?: SceneChoice): Promise<orders.OrderResult> {
  return setUps.endBattle(battleFor(scene));
}

export async function undo(scene?: SceneChoice): Promise<orders.OrderResult> {
  return undoLast(battleFor(scene));
}
