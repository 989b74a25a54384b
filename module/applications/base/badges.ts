import { t } from "../../i18n.ts";
import { isTroop } from "../../rules/unit/profile.ts";
import { standing, type Unit } from "../../rules/unit/unit.ts";
import { statesOf, type StateName } from "./unit-states.ts";

export interface Badge {
  label: string;
  tone: "good" | "info" | "warning" | "bad";
}

export interface Strength {
  left: number;
  full: number;
  label: string;
}

/** Figures for troops; Hits for a hero or a building. */
export function strengthOf(unit: Unit): Strength {
  const { figures, hits } = unit.profile;
  if (isTroop(unit.profile)) {
    return { left: standing(unit), full: figures, label: t("Stat.figures") };
  }
  return { left: standing(unit) && hits - unit.wounds, full: hits, label: t("Stat.hits") };
}

/** A row and a sheet have no badge for a state that is left out here. */
const TONES: Partial<Record<StateName, Badge["tone"]>> = {
  destroyed: "bad",
  gone: "bad",
  routed: "bad",
  burning: "bad",
  shaken: "warning",
  captives: "good",
  reserve: "info",
  ambush: "info",
  charging: "info",
  animal: "info",
  aloft: "info",
  inside: "info",
  enchanted: "info",
  pending: "info",
  capturing: "info",
};

export function badgesOf(unit: Unit): Badge[] {
  return statesOf(unit).flatMap(({ name, text }) => {
    const tone = TONES[name];
    return tone ? { label: text, tone } : [];
  });
}
