import type { EventKind, Match, MatchEvent } from "../../rules/ball-game/match.ts";

/** The greatest first. */
const OCCASIONS: EventKind[] = ["ring", "matchWon", "drawn", "gameWon", "goal"];

/** The event of the last order that earns a banner, if any does. */
export function occasionOf({ phase, log, eventCount, freshEvents }: Match): MatchEvent | undefined {
  // A match that is over is not crowned by a ring of one of its earlier games.
  const earlier =
    phase === "over" ? log.filter(({ kind }) => kind === "gameWon").at(-2) : undefined;
  const since = Math.max(eventCount - freshEvents, earlier?.serial ?? 0);
  const fresh = log.filter(({ serial }) => serial > since);
  return OCCASIONS.map((kind) => fresh.findLast((each) => each.kind === kind)).find(Boolean);
}
