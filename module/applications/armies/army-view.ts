import { listed, t } from "../../i18n.ts";
import { currentRules } from "../../orders/rules-setting.ts";
import {
  armyWarnings,
  totalsOf,
  type ArmyOptions,
  type Totals,
} from "../../rules/army/warnings.ts";
import type { RosterEntry } from "../../rules/army/roster-entry.ts";
import { entryOf } from "./actor-entries.ts";
import { optionsOf, unitsOf, type Army } from "./armies.ts";
import { rowView, warningViews, type RowView, type WarningView } from "./roster-view.ts";

export interface ArmyView {
  name: string;
  options: ArmyOptions;
  totals: Totals;
  warnings: WarningView[];
  rows: (RowView & { id: string; notes: string; history: string; warnings: WarningView[] })[];
}

/** What a unit carries from earlier battles. */
function historyOf({ kind, hits, status }: RosterEntry): string {
  const terrors = listed(status.faced.map((terror) => t(`Terror.${terror}`)));
  const parts = [
    status.lost && t("Armies.lost", { lost: status.lost }),
    status.wounds &&
      t(kind === "building" ? "Armies.damaged" : "Armies.wounded", { wounds: status.wounds, hits }),
    terrors && t("Armies.faced", { terrors }),
    ...status.adjustments.map(({ name }) => name),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** An army that is not made yet has no units. */
export function armyView(army: Army | undefined): ArmyView {
  const actors = army ? unitsOf(army) : [];
  const entries = actors.map(entryOf);
  const [options, rules] = [optionsOf(army), currentRules()];
  const warnings = armyWarnings(entries, options, rules);
  return {
    name: army?.name ?? t("Armies.newArmy"),
    options,
    totals: totalsOf(entries, rules),
    warnings: warningViews(warnings, null),
    rows: entries.map((entry, index) => ({
      id: actors[index].id!,
      ...rowView(entry),
      notes: entry.notes,
      history: historyOf(entry),
      warnings: warningViews(warnings, index),
    })),
  };
}
