import { profileModelOf } from "../data/actors/profile-model.ts";
import { detachCopies } from "./copies.ts";
import type { ActorDoc } from "./documents.ts";

/** Runs before a write to a unit's numbers or spells, and tells whether it may go ahead. */
async function admit(actor: ActorDoc | null): Promise<boolean> {
  if (!actor || actor.pack || !profileModelOf(actor)) return true;
  await detachCopies(actor);
  return true;
}

/** Hooks cannot wait for a write, so the document classes do it. Call it during `init`. */
export function guardEdits(): void {
  class GuardedActor extends CONFIG.Actor.documentClass {
    protected override async _preUpdate(...write: [never, never, never]): Promise<boolean | void> {
      const [changes] = write;
      if ("system" in (changes as object) && !(await admit(this as ActorDoc))) return false;
      return super._preUpdate(...write);
    }
  }

  class GuardedItem extends CONFIG.Item.documentClass {
    protected override async _preCreate(...write: [never, never, never]): Promise<boolean | void> {
      return (await admit(this.parent)) && super._preCreate(...write);
    }

    protected override async _preUpdate(...write: [never, never, never]): Promise<boolean | void> {
      return (await admit(this.parent)) && super._preUpdate(...write);
    }

    protected override async _preDelete(...write: [never, never]): Promise<boolean | void> {
      return (await admit(this.parent)) && super._preDelete(...write);
    }
  }

  CONFIG.Actor.documentClass = GuardedActor as never;
  CONFIG.Item.documentClass = GuardedItem as never;
}
