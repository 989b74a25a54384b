import { profileModelOf } from "../data/actors/profile-model.ts";
import { fightingTokenOf } from "./read-battle.ts";
import { isBattle } from "./battles.ts";
import { storedValue, type AnyDocument } from "./documents.ts";
import { editIn } from "./edit-guards.ts";
import { isOwnWrite } from "./own-write.ts";
import { runsOrders } from "./queue/lease.ts";
import { deleteEdit, matches, reversed, type Edit, type UpdateEdit } from "./queue/edits.ts";
import { submit } from "./queue/submit.ts";
import { endBattle } from "./set-up.ts";

/** The edit with the values that Foundry stored, which it may have cleaned. */
function storedEdit(document: AnyDocument, options: object): UpdateEdit | undefined {
  const edit = editIn(options, document);
  const changes = edit?.changes
    .map((change) => ({ ...change, after: storedValue(document, change.path) }))
    .filter(({ before, after }) => !matches(before, after));
  return changes?.length ? { ...edit!, changes } : undefined;
}

function refit(actor: ActorDoc | null, options: object, details: object): void {
  if (isOwnWrite(options) || !runsOrders() || !actor || actor.pack || !profileModelOf(actor))
    return;
  // Two edits in quick succession are no double click.
  const nonce = foundry.utils.randomID();
  void submit("refit", { actor: actor.uuid, ...details, nonce }, { quiet: true });
}

function followSpell(item: Item.Implementation, options: object, edit: Edit | undefined): void {
  const actor = item.parent;
  if (edit && actor && fightingTokenOf(actor)) refit(actor, options, { edit, spell: item.name });
}

/** A hand edit is simply the new state; what follows from it is kept in step here. */
export function followHandEdits(): void {
  Hooks.on("updateActor", (actor, changed, options) => {
    if (!changed.system) return;
    const touches = (...paths: string[]): boolean =>
      paths.some((path) => foundry.utils.getProperty(changed, `system.${path}`) !== undefined);
    refit(actor, options, {
      art: touches("status.form", "animalImg", "knighthood"),
      strength: touches("status.lost", "figures"),
      edit: storedEdit(actor, options),
    });
  });
  Hooks.on("updateItem", (item, _, options) =>
    followSpell(item, options, storedEdit(item, options)),
  );
  Hooks.on("createItem", (item, options) => followSpell(item, options, reversed(deleteEdit(item))));
  Hooks.on("deleteItem", (item, options) => followSpell(item, options, deleteEdit(item)));

  // Foundry's own way to end a combat would leave spell areas and hidden tokens behind.
  Hooks.on("preDeleteCombat", (combat, options) => {
    if (isOwnWrite(options) || !isBattle(combat)) return true;
    void endBattle(combat);
    return false;
  });
}
