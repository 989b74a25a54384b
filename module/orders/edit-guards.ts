import { profileModelOf } from "../data/actors/profile-model.ts";
import { t } from "../i18n.ts";
import { battleOfToken } from "./read-battle.ts";
import { detachCopies, tokensOf } from "./copies.ts";
import type { AnyDocument } from "./documents.ts";
import { warn } from "./notify.ts";
import { isOwnWrite } from "./own-write.ts";
import { updateEdit, type UpdateEdit } from "./queue/edits.ts";

/** The parts of an actor or a spell that no battle reads. */
const HARMLESS = /^system\.(notes|animalImg|athletics)\b/;

/** An update's options reach every client, so they carry the values that it overwrites. */
interface Options {
  mazticaEdits?: UpdateEdit[];
}

export function isFighting(actor: ActorDoc): boolean {
  return tokensOf(actor).some((token) => battleOfToken(token));
}

/** In battle, only a GM changes a unit's numbers and spells by hand. */
export function isLocked(actor: ActorDoc | null): boolean {
  return !game.user!.isGM && !!actor && isFighting(actor);
}

/** What a hand edit, just made, meant to change of the numbers of a unit in battle. */
export function editIn(options: object, { uuid }: AnyDocument): UpdateEdit | undefined {
  return (options as Options).mazticaEdits?.findLast((edit) => edit.uuid === uuid);
}

/** Runs before a write to a unit's numbers or spells, and tells whether it may go ahead. */
async function admit(actor: ActorDoc | null): Promise<boolean> {
  if (!actor || actor.pack || !profileModelOf(actor)) return true;
  if (isLocked(actor)) {
    warn(t("Orders.locked", { name: actor.name }));
    return false;
  }
  await detachCopies(actor);
  return true;
}

async function admitUpdate(
  document: AnyDocument,
  actor: ActorDoc | null,
  { system }: { system?: object },
  options: Options,
): Promise<boolean> {
  if (!system || !actor) return true;
  // Only a GM's tab writes an order, and a token's own actor has no copies.
  if (isOwnWrite(options) && game.user!.isGM && actor.token) return true;
  const edit = updateEdit(document, { system });
  const changes = edit.changes.filter(({ path }) => !HARMLESS.test(path));
  if (!changes.length) return true;
  if (!isOwnWrite(options) && isFighting(actor)) {
    options.mazticaEdits = [...(options.mazticaEdits ?? []), { ...edit, changes }];
  }
  return admit(actor);
}

/** Hooks cannot wait for a write, so the document classes do it. Call it during `init`. */
export function guardEdits(): void {
  class GuardedActor extends CONFIG.Actor.documentClass {
    protected override async _preUpdate(...write: [never, never, never]): Promise<boolean | void> {
      const [actor, [changes, options]] = [this as ActorDoc, write];
      return (await admitUpdate(actor, actor, changes, options)) && super._preUpdate(...write);
    }
  }

  class GuardedItem extends CONFIG.Item.documentClass {
    protected override async _preCreate(...write: [never, never, never]): Promise<boolean | void> {
      return (await admit(this.parent)) && super._preCreate(...write);
    }

    protected override async _preUpdate(...write: [never, never, never]): Promise<boolean | void> {
      const [item, [changes, options]] = [this as Item.Implementation, write];
      return (await admitUpdate(item, this.parent, changes, options)) && super._preUpdate(...write);
    }

    protected override async _preDelete(...write: [never, never]): Promise<boolean | void> {
      return (await admit(this.parent)) && super._preDelete(...write);
    }
  }

  CONFIG.Actor.documentClass = GuardedActor as never;
  CONFIG.Item.documentClass = GuardedItem as never;
}
