import { inOwnLanguage } from "../../content/translations.ts";
import { t } from "../../i18n.ts";
import type { MatchCard } from "../../orders/ball-game/handler.ts";
import { signed } from "../../orders/phrase-text.ts";
import { passed, type Check } from "../../rules/ball-game/check.ts";
import { timeOfDay } from "../../rules/ball-game/daylight.ts";
import { ruleOf } from "../../rules/ball-game/event-rules.ts";
import type { EventKind, MatchEvent, RuleSet, TeamId } from "../../rules/ball-game/match.ts";
import { isHighlight } from "../../rules/ball-game/match-orders.ts";
import type { RuleId } from "../../rules/rule-ids.ts";

/** The names that a line needs, which a match and a card both hold. */
type Cast = Pick<MatchCard, "rules" | "teams" | "players">;

export interface CheckLine {
  roll: number;
  passed: boolean;
  verdict: string;
  working: string;
}

/** One line of the play-by-play, as plain text. */
export interface PlayLine {
  kind: EventKind;
  team: TeamId | null;
  text: string;
  checks: CheckLine[];
  highlight: boolean;
  rule?: RuleId;
}

export function clockText(clock: number): string {
  const { day, hour, minute } = timeOfDay(clock);
  return t("Ball.Board.clock", { day, time: `${hour}:${String(minute).padStart(2, "0")}` });
}

export function wholeNumber(value: number): string {
  return value.toLocaleString("en");
}

function modifierText(rules: RuleSet, modifier: number): string {
  const onCourt = modifier < 0 ? "midfield" : "goal";
  return t(`Ball.Check.${rules === "court" ? onCourt : "distance"}`, {
    modifier: signed(modifier),
  });
}

function checkLine(rules: RuleSet, check: Check): CheckLine {
  const stat = t(check.stat === "rating" ? "Ball.Check.rating" : `Ball.Stat.${check.stat}`);
  const parts = [t(`Ball.Check.${check.halved ? "half" : "full"}`, { stat, score: check.score })];
  if (check.modifier !== 0) parts.push(modifierText(rules, check.modifier));
  return {
    roll: check.roll,
    passed: passed(check),
    verdict: t(passed(check) ? "Ball.Check.passed" : "Ball.Check.failed"),
    working: t("Ball.Check.line", { target: check.target, working: parts.join(t("Card.comma")) }),
  };
}

export function playLine(match: Cast, event: MatchEvent): PlayLine {
  const { kind, team, player } = event;
  return {
    kind,
    team,
    text: t(`Ball.Event.${kind}`, {
      player: player === null ? "" : inOwnLanguage(match.players[player].name),
      team: team === null ? "" : inOwnLanguage(match.teams[team].name),
      amount: wholeNumber(event.amount),
      ...event.goals,
    }),
    checks: event.checks.map((check) => checkLine(match.rules, check)),
    highlight: isHighlight(event),
    rule: ruleOf(match.rules, kind),
  };
}
