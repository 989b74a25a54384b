import { renderView } from "../../render-view.ts";
import type { Board } from "../../rules/battle/board.ts";
import { isAttackOrder } from "../../rules/odds/attack-orders.ts";
import type { Odds } from "../../rules/odds/unit-odds.ts";
import type { Prospect } from "../../workers/odds.ts";
import type { Preview } from "../aiming/aim.ts";
import { element, isInTip, placeTip } from "../aiming/tip.ts";
import { oddsView } from "./odds-view.ts";
import { OddsClient } from "./odds-client.ts";

const oddsClient = new OddsClient();
/** One element, which the tip takes in again at each move of the pointer. */
const box = element("div", "mz-odds");
/** `matter` is who does what to whom; `key` has the exact place too. */
let asked: { board: Board; matter: string; key: string } | undefined;

function prospectOf({ order, plan, refusal }: Preview): Prospect | undefined {
  if (!order || refusal) return undefined;
  if (isAttackOrder(order)) return { order };
  return plan?.contact ? { ghost: plan.end } : undefined;
}

async function markup(board: Board, prospect: Prospect, odds: Odds | null): Promise<string> {
  if (!odds?.perUnit.length) return "";
  return renderView("computer/odds", oddsView(board, prospect, odds), ["computer/bars"]);
}

function ask(board: Board, prospect: Prospect, matter: string, key: string): void {
  // Odds for a place nearby stay until the new ones come, so that the tip does not jump.
  if (asked?.board !== board || asked.matter !== matter) box.replaceChildren();
  asked = { board, matter, key };
  box.ariaBusy = "true";
  const answer = async (odds: Odds | null): Promise<void> => {
    // The pointer has gone on to something else, which drawing these would hold up.
    if (!isInTip(box)) return void (asked = undefined);
    const html = await markup(board, prospect, odds);
    if (asked?.board !== board || asked.matter !== matter) return;
    box.innerHTML = html;
    box.ariaBusy = String(asked.key !== key);
    placeTip();
  };
  oddsClient.ask({ board, prospect, answer });
}

/** The odds of what a click would do, for the tip's details. They fill in a moment later. */
export function oddsTip(board: Board, preview: Preview): HTMLElement[] {
  const prospect = prospectOf(preview);
  if (!prospect) return [];
  const key = JSON.stringify(prospect);
  if (asked?.board !== board || asked.key !== key) {
    const matter = { ...preview.order, to: 0, degrees: 0, points: 0, on: preview.plan?.contact };
    ask(board, prospect, JSON.stringify(matter), key);
  }
  return [box];
}
