import { CONST } from "../client/constants.ts";
import type { Data } from "../client/utils.ts";
import { baseActorOf, lineage, lineageOf, type Source, type World, type Write } from "./world.ts";

const { INHERIT, NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

export type Ownership = Record<string, number>;

export function isGamemaster(user: Data): boolean {
  return (user.role as number) >= CONST.USER_ROLES.ASSISTANT;
}

/** A user's level on a document; undefined if it is left to the document's parent. */
export function levelIn(ownership: Ownership | undefined, userId: string): number | undefined {
  const level = ownership?.[userId] ?? ownership?.default;
  return level === INHERIT ? undefined : level;
}

function owns(user: Source, ownership: unknown): boolean {
  return (levelIn(ownership as Ownership | undefined, user._id) ?? NONE) >= OWNER;
}

function ownsActorOf(world: World, user: Source, token: Source): boolean {
  const base = baseActorOf(world, token)?.ownership as Ownership | undefined;
  const own = token.actorLink ? {} : ((token.delta as Data | null)?.ownership as Ownership);
  return owns(user, { ...base, ...own });
}

function playerMay(world: World, user: Source, write: Write, entry: Source): boolean {
  const { action, documentName, parentUuid } = write;
  const parent = lineage(world, parentUuid).at(-1);
  const target = action === "create" ? entry : lineageOf(world, write, entry).at(-1)!;
  const updates = action === "update";
  const changesOnly = (...keys: string[]): boolean =>
    updates && Object.keys(entry).every((key) => ["_id", "_stats", ...keys].includes(key));
  if (updates && ("ownership" in entry || "author" in entry || "role" in entry)) return false;

  switch (documentName) {
    case "ChatMessage":
      return target.author === user._id;
    case "User":
      return updates && target._id === user._id;
    case "Actor":
    case "JournalEntry":
      return updates && owns(user, target.ownership);
    case "Item":
    case "JournalEntryPage":
      return parent ? owns(user, parent.ownership) : updates && owns(user, target.ownership);
    case "Token":
      return updates && ownsActorOf(world, user, target);
    case "Combat":
      return changesOnly("round", "turn");
    case "Combatant":
      return (
        changesOnly("initiative", "defeated", "flags", "system") && ownsActorOf(world, user, target)
      );
    case "Setting":
      return target.user === user._id;
    default:
      return false;
  }
}

/** Foundry's default permissions. */
export function mayWrite(world: World, user: Source, write: Write): boolean {
  const isDenied =
    write.documentName === "Setting" &&
    user.role === CONST.USER_ROLES.ASSISTANT &&
    (user.permissions as Data | undefined)?.SETTINGS_MODIFY === false;
  if (isGamemaster(user) && !isDenied) return true;
  return write.entries.every((entry) => playerMay(world, user, write, entry));
}
