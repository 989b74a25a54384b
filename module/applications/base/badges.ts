import { t } from "../../i18n.ts";
import { captivesOf } from "../../rules/combat/captives.ts";
import { isTroop } from "../../rules/unit/profile.ts";
import { isAloft, isCharging, standing, whereabouts, type Unit } from "../../rules/unit/unit.ts";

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

/** All that is out of the ordinary about a unit, the gravest first. */
export function badgesOf(unit: Unit): Badge[] {
  if (!standing(unit)) return [{ label: t("Presence.destroyed"), tone: "bad" }];
  const badges: Badge[] = [];
  const add = (tone: Badge["tone"], key: string, values = {}): void =>
    void badges.push({ label: t(key, values), tone });
  if (captivesOf(unit)) add("good", "Captives.held", { count: captivesOf(unit) });
  if (unit.presence === "fled")
    return [{ label: t(`Presence.${whereabouts(unit)}`), tone: "bad" }, ...badges];
  const { knighthood } = unit.profile;
  if (unit.morale === "routed") add("bad", "MoraleState.routed");
  if (unit.morale === "shaken") add("warning", "MoraleState.shaken");
  if (unit.burning) add("bad", "Badge.burning");
  if (unit.presence === "ambush") add("info", "Presence.ambush");
  if (unit.presence === "reserve") add("info", "Badge.arrives", { turn: unit.arrives });
  if (unit.form === "animal" && knighthood) add("info", `Badge.${knighthood}`);
  if (isAloft(unit)) add("info", `Altitude.${unit.altitude}`);
  if (isCharging(unit)) add("info", "Badge.charging");
  if (unit.pending) add("info", "Badge.pending");
  if (unit.enchanted.length) add("info", "Badge.enchanted");
  if (unit.inside) add("info", "Badge.inside");
  if (unit.captures) add("info", "Captives.capturing");
  return badges;
}
