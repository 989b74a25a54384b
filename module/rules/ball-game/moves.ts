import type { Move } from "./choices.ts";
import { contest } from "./contest.ts";
import * as court from "./court.ts";
import type { PlayerId } from "./match.ts";
import * as open from "./open.ts";
import type { Play } from "./play.ts";

function contestBall(play: Play, player: PlayerId): void {
  const outcome = contest(play, player);
  const onCourt = play.match.rules === "court";
  if (outcome === "tied" && !onCourt) open.endRound(play);
  if (typeof outcome === "number") (onCourt ? court.giveShot : open.winBall)(play.match, outcome);
}

/** Carries out a move that is known to be legal. */
export function makeMove(play: Play, { action, player }: Move): void {
  const rules = play.match.rules === "court" ? court : open;
  switch (action) {
    case "contest":
      return contestBall(play, player);
    case "ring":
      return court.tryRing(play, player);
    case "shoot":
    case "block":
      return rules[action](play, player);
    default:
      return open[action](play, player);
  }
}
