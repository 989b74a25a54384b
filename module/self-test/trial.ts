import { battleOf } from "../orders/battles.ts";
import { SYSTEM_ID } from "../system.ts";
import { demand } from "./check.ts";

export type Window = foundry.applications.api.ApplicationV2.Any;

export const MARK_PATH = `flags.${SYSTEM_ID}.selfTest`;

/** Both sides' names end in the scene's id, and by that their cards are known for ours. */
export function sideName(scene: SceneDoc, side: string): string {
  return `Self-test ${side} ${scene.id}`;
}

/** Marks a document's data as this user's throwaway, so that even a later run can remove it. */
export function throwaway<Data extends object>(data: Data): never {
  return foundry.utils.mergeObject(
    data,
    foundry.utils.expandObject({ [MARK_PATH]: game.user!.id }),
  ) as never;
}

/** What one run's checks hand on to one another. */
export class Trial {
  readonly ids = {
    scene: foundry.utils.randomID(),
    troops: foundry.utils.randomID(),
    caster: foundry.utils.randomID(),
  };
  readonly #undoings: (() => unknown)[] = [];

  get scene(): SceneDoc {
    return demand(game.scenes!.get(this.ids.scene), "the throwaway scene");
  }

  get combat(): CombatDoc {
    return demand(battleOf(this.scene), "a battle on the throwaway scene");
  }

  actor(key: "troops" | "caster"): ActorDoc {
    return demand(
      game.actors!.get(this.ids[key]),
      `the actor "${key}", with the id that we gave it`,
    );
  }

  token(id: string): TokenDoc {
    return demand(this.scene.tokens.get(id), `the token ${id}, with the id that we gave it`);
  }

  /** `undo` runs when this check ends, however it ends. */
  afterwards(undo: () => unknown): void {
    this.#undoings.push(undo);
  }

  /** Shows a window until this check ends, unless the user had it open. */
  async show(window: Window): Promise<HTMLElement> {
    if (!window.rendered) this.afterwards(() => window.close({ animate: false }));
    await window.render({ force: true });
    return window.element;
  }

  listen(hook: string, listener: (...args: never[]) => unknown): void {
    const id = Hooks.on(hook as never, listener as never);
    this.afterwards(() => Hooks.off(hook as never, id));
  }

  async tidy(): Promise<void> {
    const results = await Promise.allSettled(this.#undoings.splice(0).map(async (undo) => undo()));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }
}
