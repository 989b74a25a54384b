import { profileModelOf } from "../data/actors/profile-model.ts";
import { isBattle } from "./battles.ts";
import { isOwnWrite } from "./own-write.ts";
import { runsOrders } from "./queue/baton.ts";
import { submit } from "./queue/submit.ts";
import { endBattle } from "./set-up.ts";

/** A hand edit is simply the new state; what follows from it is kept in step here. */
export function followHandEdits(): void {
  Hooks.on("updateActor", (actor, changed, options) => {
    if (isOwnWrite(options) || !changed.system || !runsOrders()) return;
    if (actor.pack || !profileModelOf(actor)) return;
    const touches = (...paths: string[]): boolean =>
      paths.some((path) => foundry.utils.getProperty(changed, `system.${path}`) !== undefined);
    const refit = {
      actor: actor.uuid,
      art: touches("status.form", "animalImg", "knighthood"),
      strength: touches("status.lost", "figures"),
      // Two edits in quick succession are no double click.
      edit: foundry.utils.randomID(),
    };
    void submit("refit", refit, { quiet: true });
  });

  // Foundry's own way to end a combat would leave spell areas and hidden tokens behind.
  Hooks.on("preDeleteCombat", (combat, options) => {
    if (isOwnWrite(options) || !isBattle(combat)) return true;
    void endBattle(combat);
    return false;
  });
}
