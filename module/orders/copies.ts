import { COPY_FLAG, copyOf, type Copy } from "../data/actors/copy.ts";
import { profileModelOf } from "../data/actors/profile-model.ts";
import type { Baseline } from "../rules/army/aftermath.ts";
import { battleOfToken } from "./read-battle.ts";
import { SIDE_FLAG } from "./campaign-flags.ts";
import { storedValue } from "./documents.ts";
import { OWN_WRITE } from "./own-write.ts";

/** The tokens that a change to an actor can show on. */
export function tokensOf(actor: ActorDoc): TokenDoc[] {
  if (actor.token) return [actor.token];
  return game.scenes!.contents.flatMap(({ tokens }) =>
    tokens.filter(({ actorId }) => actorId === actor.id),
  );
}

export function baselineOf(actor: ActorDoc): Baseline {
  const { profile, status } = profileModelOf(actor)!;
  return { figures: profile.figures, adjustments: status.adjustments };
}

/** A token that was only dropped on a map is still a picture of its actor. */
function hasTakenTheField(token: TokenDoc): boolean {
  const hasLosses = !!storedValue(token, "delta.system.status.lost");
  return hasLosses || !!storedValue(token, SIDE_FLAG) || !!battleOfToken(token);
}

async function detach(actor: ActorDoc, original: ActorDoc): Promise<void> {
  const { system, items } = actor.toObject();
  const copy: Copy = { ...baselineOf(original), spells: items.map(({ _id }) => _id!) };
  // Foundry would leave out every value that is the same as the original's.
  const whole = (): object => ({ ...OWN_WRITE, diff: false });
  const spells = items.map(({ _id, name, system }) => ({ _id, name, system }));
  if (spells.length) {
    await Item.updateDocuments(spells as never, { ...whole(), parent: actor } as never);
  }
  await actor.update({ system, [COPY_FLAG]: copy } as object, whole());
}

/**
 * An unlinked token stores only what differs from the world's actor, and shows every other change
 * to it. So before that actor changes, its tokens in the field are given all their values.
 */
export async function detachCopies(original: ActorDoc): Promise<void> {
  if (original.token) return;
  const following = tokensOf(original)
    .filter((token) => !token.actorLink && hasTakenTheField(token))
    .flatMap(({ actor }) => (actor?.isOwner && !copyOf(actor) ? [actor] : []));
  await Promise.all(following.map((actor) => detach(actor, original)));
}
