import type { HouseRules } from "../house-rules/house-rules.ts";
import { playersUp } from "./choices.ts";
import type { Match, PlayerId } from "./match.ts";
import { isRealChoice } from "./pace.ts";
import type { MatchOrder } from "./requests.ts";

/** The user behind an order. */
export interface Sender {
  id: string;
  isGM: boolean;
  owns: (actorId: string) => boolean;
}

export function controls(sender: Sender, match: Match, id: PlayerId): boolean {
  const player = match.players[id];
  if (sender.isGM) return true;
  if (!player) return false;
  return match.teams[player.team].coach === sender.id || sender.owns(player.actorId);
}

/** Anyone in the match may play on through routine rolls, but not past another's real choice. */
export function mayOrder(
  sender: Sender,
  match: Match,
  order: MatchOrder,
  house: HouseRules,
): boolean {
  if (sender.isGM) return true;
  if (order.kind === "move") return controls(sender, match, order.player);
  if (order.kind !== "playOn") return false;
  const entitled = isRealChoice(match, house) ? playersUp(match) : [...match.players.keys()];
  return entitled.some((id) => controls(sender, match, id));
}
