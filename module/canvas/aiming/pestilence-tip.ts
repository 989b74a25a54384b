import { counted, t } from "../../i18n.ts";
import { pestilenceAhead } from "../../rules/magic/pestilence-entry.ts";
import { failChance } from "../../rules/odds/check-odds.ts";
import { percent } from "../odds/bars.ts";
import type { Situation } from "../viewed-battle.ts";
import type { GhostPlan } from "./aim.ts";

/** pestilence.entry and pestilence.hits: what a move would cost, in sentences for its tip. */
export function pestilenceWarnings({ board, unit }: Situation, { legs, end }: GhostPlan): string[] {
  if (legs.some(({ how }) => how === "deploy")) return [];
  const { check, halts, figures, hits } = pestilenceAhead(board, legs.length ? unit : end, legs);
  const warnings: string[] = [];
  if (halts) warnings.push(t("Canvas.Pestilence.halts"));
  if (check) {
    const chance = percent(failChance(board.rules, check.value));
    warnings.push(t("Canvas.Pestilence.check", { morale: check.value, chance }));
  }
  if (figures) {
    const values = {
      figures: counted("Count.figures", figures),
      hits: counted("Count.hits", hits),
    };
    warnings.push(t("Canvas.Pestilence.hits", values));
  }
  return warnings;
}
