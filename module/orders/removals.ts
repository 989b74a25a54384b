import { listed, t } from "../i18n.ts";
import { ask } from "./ask.ts";
import { battleOfToken, unitOf } from "./read-battle.ts";
import { battleModelOf, combatantOf, tokenOf } from "./battles.ts";
import { isFighting } from "./edit-guards.ts";
import { warn } from "./notify.ts";
import { isOwnWrite } from "./own-write.ts";
import { submit } from "./queue/submit.ts";
import { isInPlay } from "../rules/unit/unit.ts";

/** Foundry asks about each of a selection in turn, and the GM is asked once for them all. */
const doomed = new Map<CombatDoc, Set<TokenDoc>>();

async function offerRemoval(combat: CombatDoc): Promise<void> {
  const tokens = [...doomed.get(combat)!];
  doomed.delete(combat);
  const hasBegun = battleModelOf(combat).step !== "deployment";
  const leaving = tokens.filter((token) => !hasBegun || isInPlay(unitOf(token)!));
  const named = leaving.length ? leaving : tokens;
  const names = listed(named.map(({ name }) => name));
  if (!leaving.length) return warn(t("Orders.Remove.alreadyOut", { names }));
  const agreed = await ask({
    title: "Orders.Remove.title",
    paragraphs: [t(`Orders.Remove.${hasBegun ? "fighting" : "deploying"}`, { names })],
    yes: "Orders.Remove.title",
    no: "Confirm.cancel",
    position: { width: 420 },
  });
  if (!agreed) return;
  for (const { id } of leaving) await submit("remove", { combat: combat.id, unit: id });
}

/** Stops the deletion of a unit in battle, and offers to remove it by an order. */
function interceptDeletion(token: TokenDoc | undefined, options: object): boolean {
  const combat = token && !isOwnWrite(options) && battleOfToken(token);
  if (!combat) return true;
  if (!doomed.has(combat)) setTimeout(() => void offerRemoval(combat));
  doomed.set(combat, (doomed.get(combat) ?? new Set<TokenDoc>()).add(token));
  return false;
}

/** A token cannot fight on without its actor. */
function mayLose(actors: readonly ActorDoc[], options: object): boolean {
  const needed = !isOwnWrite(options) && actors.find((actor) => !actor.pack && isFighting(actor));
  if (needed) warn(t("Orders.Remove.actorNeeded", { name: needed.name }));
  return !needed;
}

function isWithin(folder: Folder.Implementation | null, id: string | null): boolean {
  return !!folder && (folder.id === id || isWithin(folder.folder, id));
}

/** None of Foundry's own controls takes a unit out of a battle unasked. */
export function guardRemovals(): void {
  Hooks.on("preDeleteToken", interceptDeletion);
  Hooks.on("preDeleteCombatant", (combatant, options) => {
    const [combat, id] = [combatant.parent as CombatDoc, combatant.tokenId ?? ""];
    const token = combat.scene ? tokenOf(combat, id) : undefined;
    const isItsRecord =
      token && battleOfToken(token) === combat && combatantOf(combat, id) === combatant;
    return !isItsRecord || interceptDeletion(token, options);
  });
  Hooks.on("preDeleteActor", (actor, options) => mayLose([actor], options));
  Hooks.on("preDeleteFolder", ({ id }, options) => {
    if (!(options as { deleteContents?: boolean }).deleteContents) return true;
    return mayLose(
      game.actors!.filter(({ folder }) => isWithin(folder, id)),
      options,
    );
  });
  Hooks.on("preUpdateToken", (token, changes, options) => {
    const swaps = (["actorId", "actorLink"] as const).some(
      (key) => key in changes && changes[key] !== token[key],
    );
    return !swaps || !token.actor || !battleOfToken(token) || mayLose([token.actor], options);
  });
}
