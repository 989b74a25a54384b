import { t } from "../../i18n.ts";
import { isRoutine, type Report } from "../../orders/report.ts";
import { renderView } from "../../render-view.ts";
import { templatePath } from "../../system.ts";
import type { CardBody, Fold } from "../frame.ts";

import { blocksOf } from "./blocks.ts";
import { hasRolls, leadOf } from "./outcome.ts";
import type { Block } from "./parts.ts";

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

export function headingOf(report: Report): Pick<CardBody, "title" | "subtitle"> {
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

const BLOCKS = ["line", "step", "attack", "check", "initiative", "result", "sides"];
const PARTIALS = [...BLOCKS, "modifiers", "dice"].map((name) => `chat/${name}`);

function renderBlocks(blocks: readonly Block[]): Promise<string> {
  const named = blocks.map((it) => ({ ...it, partial: templatePath(`chat/${it.partial}`) }));
  return renderView("chat/blocks", { blocks: named }, [...PARTIALS, "tracker/score"]);
}

/** A longer outcome would not fit on a laptop's screen, so it shows its start and folds the rest. */
const LINES = { most: 24, shown: 18 };

export async function renderReport(report: Report): Promise<CardBody> {
  const lead = leadOf(report);
  const rest = lead.length > LINES.most ? lead.splice(LINES.shown) : [];
  const folds: Fold[] = [];
  if (rest.length) {
    folds.push({ label: t("Card.more", { count: rest.length }), draw: () => renderBlocks(rest) });
  }
  if (hasRolls(report)) {
    const draw = (): Promise<string> =>
      renderBlocks(blocksOf(report).filter(({ partial }) => partial !== "result"));
    folds.push({ label: t("Card.details"), draw });
  }
  return { ...headingOf(report), html: await renderBlocks(lead), folds, isOfBattle: !!report.at };
}
