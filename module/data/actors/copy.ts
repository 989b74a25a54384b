import type { Baseline } from "../../rules/army/aftermath.ts";
import { SYSTEM_ID } from "../../system.ts";

/** The mark of a token's actor that has its own roster line, and follows the world's actor no more. */
export interface Copy extends Baseline {
  /** The ids of the spells that it was copied with. */
  spells: string[];
}

export const COPY_FLAG = `flags.${SYSTEM_ID}.copy`;

export function copyOf(actor: Actor.Implementation): Copy | undefined {
  if (!actor.token) return undefined;
  return foundry.utils.getProperty(actor._source, COPY_FLAG) as Copy | undefined;
}

/** Foundry lends a token every item that the world's actor gains. A copy does not count those. */
export function ownItems(actor: Actor.Implementation): Item.Implementation[] {
  const copy = copyOf(actor);
  if (!copy) return actor.items.contents;
  const added = actor.token!._source.delta?.items ?? [];
  const ids = new Set([...copy.spells, ...added.map(({ _id }) => _id)]);
  return actor.items.filter(({ id }) => ids.has(id));
}
