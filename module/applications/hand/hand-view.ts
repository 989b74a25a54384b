import { t } from "../../i18n.ts";
import { adjustmentFault, adjustmentLimits } from "../../rules/unit/adjustments.ts";
import { LIMITS } from "../../rules/unit/profile.ts";
import { ADJUSTED_STATS, type Adjustment } from "../../rules/unit/status.ts";
import { checksMorale, type Unit } from "../../rules/unit/unit.ts";
import { choiceControl, switchControl, wholeControl, type ControlView } from "../base/controls.ts";
import type { Entries } from "../base/form-window.ts";

const MODIFIER = { min: -20, max: 20 };

interface Panel {
  title: string;
  controls: ControlView[];
  hint?: string;
  buttons: { type: string; fear?: string; label: string }[];
}

/** Each panel's controls are named as its order names them. */
export function orderPanels(unit: Unit): Panel[] {
  const hits = {
    title: t("Hand.applyHits"),
    controls: [
      wholeControl("hits", t("Hand.hits"), 1, LIMITS.hits),
      switchControl("saves", t("Hand.saves"), false),
      switchControl("magic", t("Hand.magic"), false),
    ],
    buttons: [{ type: "applyHits", label: t("Hand.applyHits") }],
  };
  const morale = {
    title: t("Stat.morale"),
    controls: [wholeControl("modifier", t("Hand.modifier"), 0, MODIFIER)],
    hint: t("Hand.moraleHint"),
    buttons: [
      { type: "forceCheck", label: t("Hand.forceCheck") },
      { type: "frighten", fear: "awe", label: t("Trigger.awe") },
      { type: "frighten", fear: "horror", label: t("Trigger.horror") },
    ],
  };
  return checksMorale(unit) ? [hits, morale] : [hits];
}

export function adjustmentControls(inBattle: boolean): ControlView[] {
  const turns = wholeControl("turns", t("Hand.turns"), null, { min: 1, max: 99 });
  return [
    { name: "name", label: t("Sheet.name"), value: "", placeholder: t("Hand.example") },
    choiceControl("stat", t("Hand.stat"), "dice", "AdjustedStat", ADJUSTED_STATS),
    { name: "value", label: t("Hand.value"), value: 1, limits: { ...MODIFIER, step: "any" } },
    ...(inBattle ? [{ ...turns, optional: true }] : []),
  ];
}

/** The modifier that the form describes, or why there can be none such. */
export function adjustmentOf(entries: Entries): Adjustment | string {
  const adjustment = { turns: null, ...entries } as Adjustment;
  const { stat, value } = adjustment;
  const words = { label: t(`AdjustedStat.${stat}`), value, ...adjustmentLimits(stat) };
  const fault = adjustmentFault(adjustment);
  return fault ? t(`Input.${fault}`, words) : adjustment;
}
