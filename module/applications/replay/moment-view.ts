import { briefOf, type BriefLine } from "../../chat/battle/brief.ts";
import { t } from "../../i18n.ts";
import type { Report } from "../../orders/report.ts";
import type { Moment } from "./moments.ts";

function linesOf(report: Report): Pick<BriefLine, "text" | "side">[] {
  return report.cause === "edit" ? [{ text: t("Replay.edited"), side: null }] : briefOf(report);
}

/** When a moment was, and what happened in it. */
export function momentView({ state, reports }: Moment): { when: string; lines: object[] } {
  const { turn, step } = reports.at(-1)?.at ?? state.battle;
  const when = [turn && t("Card.turn", { turn }), t(`Step.${step}`)];
  // Several steps in which nothing happened may have been closed in the same words.
  const lines = reports.flatMap(linesOf).filter(({ text }, at, all) => text !== all[at - 1]?.text);
  return { when: when.filter(Boolean).join(" · "), lines };
}
