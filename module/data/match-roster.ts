import { ballRating } from "../rules/ball-game/athletics.ts";
import type { Match, Player } from "../rules/ball-game/match.ts";
import { outOfRange, refuse, type MatchRefusal } from "../rules/ball-game/refusal.ts";
import type { MatchPlan } from "../rules/ball-game/requests.ts";
import { LIMITS, type MatchSetup } from "../rules/ball-game/setup.ts";
import { athleticsOf } from "./athletics.ts";

type Identity = Pick<Player, "actorId" | "copy" | "team" | "post">;

/** A player as the actor's sheet now stands, or nothing if there is no such athlete. */
function playerOf({ actorId, copy, team, post }: Identity): Player | undefined {
  const actor = game.actors!.get(actorId);
  const athletics = athleticsOf(actor);
  if (!actor || !athletics) return undefined;
  const { strength, dexterity, wisdom, movement } = athletics;
  const name = copy > 0 ? `${actor.name} ${copy}` : actor.name;
  const rating = ballRating(athletics);
  return { actorId, copy, name, team, post, strength, dexterity, wisdom, rating, movement };
}

/** A player whose actor has been deleted plays on with the last known statistics. */
export function withCurrentSheets(match: Match): Match {
  return { ...match, players: match.players.map((player) => playerOf(player) ?? player) };
}

export function setupOf({ roster, ...terms }: MatchPlan): MatchSetup | MatchRefusal {
  const players: Player[] = [];
  const numbered = new Map<string, number>();
  for (const { copies, ...entry } of roster) {
    const refusal = outOfRange("copies", copies, [1, LIMITS.openPlayers[1]]);
    if (refusal) return refusal;
    const shared = copies > 1 || roster.filter((each) => each.actorId === entry.actorId).length > 1;
    for (let made = 0; made < copies; made++) {
      const copy = (numbered.get(entry.actorId) ?? 0) + 1;
      numbered.set(entry.actorId, copy);
      const player = playerOf({ ...entry, copy: shared ? copy : 0 });
      if (!player) return refuse("noAthlete");
      players.push(player);
    }
  }
  return { ...terms, players };
}
