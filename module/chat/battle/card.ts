import { t } from "../../i18n.ts";
import { isRoutine, type Report } from "../../orders/report.ts";
import type { CardBody } from "../card-kinds.ts";
import { renderChatTemplate } from "../templates.ts";
import { blocksOf } from "./blocks.ts";

/** The orders that head a card of their own. Any other is headed by its step. */
const TITLES: Partial<Record<Report["cause"], string>> = {
  start: "Card.start",
  result: "Card.result",
  melee: "Command.melee",
  shoot: "Command.shoot",
  cast: "Command.cast",
  rally: "Command.rally",
  passBy: "Command.passBy",
  batter: "Command.batter",
  changeForm: "Command.changeForm",
  morale: "Check.morale",
  edit: "Card.hand",
  applyHits: "Card.hand",
  forceCheck: "Card.hand",
  frighten: "Card.hand",
};

export function headingOf(report: Report): Omit<CardBody, "html"> {
  const { at, cause, secret } = report;
  const step = at ? t(`Step.${at.step}`) : "";
  const own = !isRoutine(report) && TITLES[cause];
  const title = own ? t(own) : step;
  const subtitle = [
    secret && t("Card.secret"),
    at?.turn && t("Card.turn", { turn: at.turn }),
    title !== step && cause !== "result" && step,
  ];
  return { title, subtitle: subtitle.filter(Boolean).join(" · ") };
}

export async function renderReport(report: Report): Promise<CardBody> {
  const blocks = blocksOf(report).map((it) => ({ ...it, partial: `mz-card-${it.partial}` }));
  const html = await renderChatTemplate("story", { blocks });
  return { ...headingOf(report), html };
}
