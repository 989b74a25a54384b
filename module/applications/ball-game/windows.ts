import { t } from "../../i18n.ts";
import { readMatch } from "../../orders/ball-game/current-match.ts";
import { onBattleChange } from "../../orders/changes.ts";
import { inform, warn } from "../../orders/notify.ts";
import { MatchWindow } from "./match-window.ts";
import { setupWindow } from "./setup-window.ts";
import { withholdIfUntold } from "./spoilers.ts";

const matchWindow = new MatchWindow();

/** Shows the match, or lets the GM set one up if there is none. */
export async function showMatch(): Promise<void> {
  const match = readMatch();
  if (match instanceof Error) warn(t("Ball.Refusal.unreadable", { cause: match.message }));
  else if (match) return void (await matchWindow.render({ force: true }));
  if (game.user!.isGM) await setupWindow.render({ force: true });
  else if (!match) inform(t("Ball.Board.none"));
}

export function refresh(): Promise<void> {
  return matchWindow.refresh();
}

onBattleChange(() => matchWindow.followEdits());
Hooks.on("renderChatMessageHTML", withholdIfUntold);

// A window that is closed ignores these.
Hooks.on("createActor", () => void setupWindow.render({ parts: ["teams", "footer"] }));
Hooks.on("deleteActor", () => void setupWindow.render({ parts: ["teams", "footer"] }));
