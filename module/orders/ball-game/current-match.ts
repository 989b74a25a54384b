import { validMatch } from "../../data/match.ts";
import { withCurrentSheets } from "../../data/match-roster.ts";
import type { Match } from "../../rules/ball-game/match.ts";
import type { Sender } from "../../rules/ball-game/rights.ts";
import { storedMatch } from "./match-setting.ts";

/** The world's match, null if there is none, or the reason why the stored one cannot be read. */
export function readMatch(): Match | Error | null {
  const stored = storedMatch();
  if (!stored) return null;
  try {
    return withCurrentSheets(validMatch(stored));
  } catch (error) {
    return error as Error;
  }
}

export function currentMatch(): Match | null {
  const match = readMatch();
  return match instanceof Error ? null : match;
}

export function senderOf(user: UserDoc): Sender {
  return {
    id: user.id!,
    isGM: user.isGM,
    owns: (actorId) => game.actors!.get(actorId)?.testUserPermission(user, "OWNER") ?? false,
  };
}
