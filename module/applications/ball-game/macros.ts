import { t } from "../../i18n.ts";
import { currentMatch } from "../../orders/ball-game/current-match.ts";
import { beginMatch, orderMatch } from "../../orders/ball-game/send.ts";
import { currentRules } from "../../orders/rules-setting.ts";
import { choices, type Choice } from "../../rules/ball-game/choices.ts";
import type { Match, TeamId } from "../../rules/ball-game/match.ts";
import type { MatchOrder, MatchPlan } from "../../rules/ball-game/requests.ts";
import { winChances } from "../../rules/ball-game/win-chances.ts";
import { warn } from "../../orders/notify.ts";
import { blankPlan } from "./draft.ts";
import { useReadyTeams } from "./ready-teams.ts";

export { undoMatch } from "../../orders/ball-game/send.ts";
export { showMatch } from "./windows.ts";

export interface MatchState {
  match: Match;
  choices: Choice[];
  winChances: Record<TeamId, number> | null;
}

export function matchState(): MatchState | null {
  const match = currentMatch();
  const house = currentRules();
  return match && { match, choices: choices(match, house), winChances: winChances(match, house) };
}

/** What the plan leaves out is as the set-up window has it; with no roster, the ready teams play. */
export async function startMatch(given: Partial<MatchPlan> = {}): Promise<boolean> {
  const plan = blankPlan();
  if (!given.roster && game.user!.isGM) await useReadyTeams(plan);
  return beginMatch(foundry.utils.mergeObject(plan, given) as MatchPlan);
}

export async function giveMatchOrder(order: MatchOrder): Promise<boolean> {
  const match = currentMatch();
  if (!match) warn(t("Ball.Refusal.noMatch"));
  return match !== null && orderMatch(order, match);
}
