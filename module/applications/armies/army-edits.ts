import { profileModelOf } from "../../data/actors/profile-model.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../orders/notify.ts";
import { isFighting } from "../../orders/edit-guards.ts";
import { followingFrontage } from "../../rules/unit/status.ts";
import { statusFaults } from "../../rules/unit/validity.ts";
import { confirm } from "../base/confirm.ts";
import { firstFault } from "../base/faults.ts";
import { enrol, freeName, unitsOf, type Army } from "./armies.ts";

/** Adds a copy of a compendium's or the world's actor. A second of one name gets a number. */
export async function recruit(army: Army, actor: ActorDoc): Promise<void> {
  const { type, img, system, items, prototypeToken, flags } = actor.toObject();
  const name = freeName(actor.name, unitsOf(army));
  await enrol(army, [
    { name, type, img, system, items, flags, prototypeToken: { ...prototypeToken, name } },
  ]);
}

export async function setFigures(actor: ActorDoc, figures: number): Promise<void> {
  const { profile, status } = profileModelOf(actor)!;
  const problem = firstFault(statusFaults({ ...profile, figures }, { lost: status.lost }));
  if (problem) return warn(t("Input.kept", { problem }));
  const frontage = followingFrontage(status.frontage, profile, { ...profile, figures });
  await actor.update({ system: { figures, status: { frontage } } });
}

/** Deletes a unit, and gives the data that would bring it back. Asks first if tokens depend on it. */
export async function dismiss(actor: ActorDoc): Promise<{ name: string } | undefined> {
  const scene = game.scenes!.find(({ tokens }) =>
    tokens.some(({ actorId }) => actorId === actor.id),
  );
  // The deletion of one that is fighting is refused, with its own message.
  if (
    scene &&
    !isFighting(actor) &&
    !(await confirm("dismissUnit", { name: actor.name, scene: scene.name }))
  ) {
    return undefined;
  }
  const data = actor.toObject();
  return (await actor.delete()) && data;
}
