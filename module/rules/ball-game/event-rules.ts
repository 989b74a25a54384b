import type { RuleId } from "../rule-ids.ts";
import type { EventKind, RuleSet } from "./match.ts";

type EventsByRule = Partial<Record<RuleId, EventKind[]>>;

const CONTEST: EventKind[] = ["reached", "fumbled", "control", "struggle"];
export const RING_TRIES: EventKind[] = ["ringUnseen", "ringWide", "ringShort", "ring"];

const EVENTS: Record<RuleSet, EventsByRule> = {
  court: {
    "ball.contest": CONTEST,
    "court.shot": ["onTarget", "wide"],
    "court.block": ["blocked", "passedBy", "saved", "beaten", "goal"],
    "court.ring": RING_TRIES,
    "court.match": ["gameStart", "gameWon", "matchWon", "drawn", "ended"],
  },
  open: {
    "ball.contest": CONTEST,
    "open.field": ["sunset", "sunrise", "matchWon", "drawn"],
    "open.round": ["timeSkipped", "nearbySet", "heldBack"],
    "open.start": ["opened"],
    "open.carry": ["carried", "crossed", "stuck", "obstaclesSet"],
    "open.steal": ["steal", "kept", "loose"],
    "open.shot": ["onTarget", "wide", "saved", "beaten", "goal"],
  },
};

/** The rule behind an event, or undefined for the GM's own doing. */
export function ruleOf(rules: RuleSet, kind: EventKind): RuleId | undefined {
  const ids = Object.keys(EVENTS[rules]) as RuleId[];
  return ids.find((id) => EVENTS[rules][id]!.includes(kind));
}
