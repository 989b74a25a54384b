import { inOwnLanguage } from "../../content/translations.ts";
import { clockText, playLine, type PlayLine } from "../../chat/ball-game/commentary.ts";
import { listed, t } from "../../i18n.ts";
import { gameNumber, GAMES_PER_MATCH, ringTriesLeft } from "../../rules/ball-game/court.ts";
import { lineUp, TEAM_IDS, type Match, type TeamId } from "../../rules/ball-game/match.ts";
import { winChances } from "../../rules/ball-game/win-chances.ts";
import type { HouseRules } from "../../rules/house-rules/house-rules.ts";
import { rivalChances } from "./chance-text.ts";
import { occasionOf } from "./occasion.ts";
import { portraitOf } from "./pitch.ts";

function coachName(id: string | null): string | undefined {
  return id === game.user!.id ? t("Ball.Board.yours") : game.users!.get(id ?? "")?.name;
}

function teamView(match: Match, id: TeamId, house: HouseRules) {
  const { name, goals, games, nearby, computer, coach } = match.teams[id];
  const onCourt = match.rules === "court";
  const detail = onCourt
    ? t("Ball.Board.ringTries", { tries: ringTriesLeft(match, id, house) })
    : t("Ball.Board.nearby", { nearby, players: lineUp(match, id, "field").length });
  return {
    id,
    name: inOwnLanguage(name),
    score: onCourt && match.phase === "over" ? games : goals,
    detail: [
      match.phase !== "over" && detail,
      computer ? t("Ball.Board.computer") : coachName(coach),
    ]
      .filter(Boolean)
      .join(" · "),
    games: onCourt && {
      label: t("Ball.Board.gamesWon", { games }),
      pips: Array.from({ length: GAMES_PER_MATCH }, (_, game) => game < games),
    },
  };
}

function period(match: Match): string {
  if (match.phase === "over") return t("Ball.Board.final");
  if (match.rules === "open") return clockText(match.clock);
  return t("Ball.Board.game", { game: gameNumber(match), games: GAMES_PER_MATCH });
}

interface Scoreboard {
  teams: ReturnType<typeof teamView>[];
  period: string;
  terms: string;
  chances?: { a: string; b: string; share: number } | null;
}

export function scoreboard(match: Match, house: HouseRules): Scoreboard {
  const { kind, lifeAndDeath, note } = match.stakes;
  const chances = winChances(match, house);
  const terms = [
    t(`Ball.Stakes.${kind}`),
    lifeAndDeath && t("Ball.Stakes.lifeAndDeath"),
    note,
    match.rules === "open" && t("Ball.Board.firstTo", { goals: match.field.goalsToWin }),
  ];
  return {
    teams: TEAM_IDS.map((id) => teamView(match, id, house)),
    period: period(match),
    terms: terms.filter(Boolean).join(" · "),
    chances: chances && { ...rivalChances(chances.a), share: chances.a },
  };
}

export function banner(match: Match): (Partial<PlayLine> & { title: string; img?: string }) | null {
  const event = occasionOf(match);
  if (!event) return null;
  const line = playLine(match, event);
  if (event.kind === "goal") return { ...line, title: t("Ball.Banner.goal") };
  if (event.kind !== "ring") return { kind: event.kind, team: event.team, title: line.text };
  const maker = match.players[event.player!];
  const text = t("Ball.Banner.ringLine", { player: maker.name });
  return { ...line, title: t("Ball.Banner.ring"), text, img: portraitOf(maker) };
}

/** Each team's part in a finished match: its possessions, and who scored. */
export function summary(match: Match): { id: TeamId; name: string; facts: (string | false)[] }[] {
  return TEAM_IDS.map((id) => {
    const feats = (kind: "goal" | "ring"): string | false => {
      const names = match.log
        .filter((event) => event.kind === kind && event.team === id)
        .map(({ player }) => match.players[player!].name);
      const tally = (name: string): string => `${name} ×${names.filter((n) => n === name).length}`;
      const players = listed([...new Set(names)].map(tally));
      return names.length > 0 && t(`Ball.Summary.${kind}`, { players });
    };
    const { name, possessions } = match.teams[id];
    const facts = [feats("ring"), feats("goal"), t("Ball.Summary.possessions", { possessions })];
    return { id, name: inOwnLanguage(name), facts: facts.filter(Boolean) };
  });
}

/** The play-by-play, latest first, with a note wherever plays are left out. */
export function playByPlay(match: Match): (PlayLine & { gap: string | false })[] {
  return match.log
    .map((event, place) => {
      const count = event.serial - (match.log[place - 1]?.serial ?? 0) - 1;
      return { ...playLine(match, event), gap: count > 0 && t("Ball.Board.gap", { count }) };
    })
    .reverse();
}
