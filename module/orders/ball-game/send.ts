import type { Match } from "../../rules/ball-game/match.ts";
import type { MatchRefusal } from "../../rules/ball-game/refusal.ts";
import { standingOrders } from "../log/history.ts";
import { warn } from "../notify.ts";
import { liftPause } from "../pause.ts";
import { phraseText } from "../phrase-text.ts";
import { submit } from "../queue/submit.ts";
import { undo } from "../undo.ts";
import { MATCH_SETTING } from "./match-setting.ts";
import type { MatchOrder, MatchPlan, MatchRequest } from "../../rules/ball-game/requests.ts";

const NO_NAMES = { unit: () => "", side: () => "" };

export function refusalText(refusal: MatchRefusal): string {
  return phraseText(`Ball.Refusal.${refusal.reason}`, refusal, NO_NAMES);
}

async function send(request: MatchRequest): Promise<boolean> {
  const outcome = await submit<MatchRefusal>("ball", request);
  if ("refusal" in outcome) warn(refusalText(outcome.refusal));
  return "done" in outcome;
}

/** Whether the match began. The user is told of a refusal. */
export async function beginMatch(plan: MatchPlan): Promise<boolean> {
  const began = await send({ kind: "begin", plan });
  if (began) liftPause();
  return began;
}

/** Whether the order, given against this state of the match, was carried out. */
export function orderMatch(order: MatchOrder, { id, revision }: Match): Promise<boolean> {
  return send({ kind: "order", order, match: id, revision });
}

/** Takes back the match's latest order, and gives whether it could. */
export async function undoMatch(): Promise<boolean> {
  const last = standingOrders(MATCH_SETTING).at(-1);
  return (await undo(last?.order ?? "")).done;
}
