import { inOwnLanguage } from "../../content/translations.ts";
import { t } from "../../i18n.ts";
import { renderView } from "../../render-view.ts";
import { strengthByTurn } from "../../rules/log/strength.ts";
import { SIDE_IDS } from "../../rules/unit/record.ts";
import type { Moment } from "./moments.ts";

/** Columns of plain HTML, since Foundry's server may strip a drawing from a journal's page. */
export function renderChart(moments: readonly Moment[]): Promise<string> {
  const states = moments.map(({ state }) => state);
  const { sides } = states.at(-1)!.battle;
  const turns = strengthByTurn(states).map((strength) => ({
    label: strength.turn || t("Replay.start"),
    bars: SIDE_IDS.map((side) => ({ side, percent: Math.round(100 * strength[side]) })),
  }));
  return renderView("replay/chart", {
    sides: SIDE_IDS.map((side) => ({ side, name: inOwnLanguage(sides[side].name) })),
    turns,
  });
}
