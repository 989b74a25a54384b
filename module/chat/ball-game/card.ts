import { inOwnLanguage } from "../../content/translations.ts";
import { t } from "../../i18n.ts";
import type { MatchCard } from "../../orders/ball-game/handler.ts";
import { renderView } from "../../render-view.ts";
import { playLine } from "./commentary.ts";

export async function renderCard(
  card: MatchCard,
): Promise<{ title: string; subtitle: string; html: string }> {
  const view = {
    lines: card.events.map((event) => playLine(card, event)),
    omitted: card.omitted > 0 && t("Ball.Board.gap", { count: card.omitted }),
  };
  const html = await renderView("ball-game/card", view, ["ball-game/checks"]);
  const last = card.events.findLast(({ kind }) => kind === "gameWon") ?? card.events.at(-1)!;
  const { a, b } = card.games ?? last.goals;
  const [home, away] = [card.teams.a.name, card.teams.b.name].map(inOwnLanguage);
  const score = `${home} ${a}–${b} ${away}`;
  const subtitle = card.games ? `${t("Ball.Board.final")} · ${score}` : score;
  return { title: t("Ball.title"), subtitle, html };
}
