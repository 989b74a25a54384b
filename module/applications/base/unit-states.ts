import { counted, t } from "../../i18n.ts";
import { captivesOf } from "../../rules/combat/captives.ts";
import { isTroop } from "../../rules/unit/profile.ts";
import {
  enchantedFigures,
  isAloft,
  isBuilding,
  isCharging,
  standing,
  whereabouts,
  type Unit,
} from "../../rules/unit/unit.ts";

export function pendingSpellName({ profile, pending }: Unit): string {
  return profile.spells.find(({ id }) => id === pending?.spell)?.name ?? "";
}

/** What it is called when nothing is left of a unit. */
export function fateOf(unit: Unit): "destroyed" | "slain" | "collapsed" {
  if (isTroop(unit.profile)) return "destroyed";
  return isBuilding(unit) ? "collapsed" : "slain";
}

/** The words for each state, if the unit is in it. The most pressing come first. */
const STATES = {
  destroyed: (unit) => !standing(unit) && t(`Presence.${fateOf(unit)}`),
  gone: (unit) => unit.presence === "fled" && t(`Presence.${whereabouts(unit)}`),
  reserve: ({ presence, arrives }) =>
    presence === "reserve" && t("Badge.arrives", { turn: arrives }),
  ambush: ({ presence }) => presence === "ambush" && t("Presence.ambush"),
  routed: ({ morale }) => morale === "routed" && t("MoraleState.routed"),
  shaken: ({ morale }) => morale === "shaken" && t("MoraleState.shaken"),
  charging: (unit) => isCharging(unit) && t("Badge.charging"),
  triggers: ({ triggers: { length } }) => length > 0 && counted("Badge.triggers", length),
  wounds: ({ wounds, profile }) =>
    wounds > 0 && isTroop(profile) && t("Badge.wounds", { count: wounds }),
  captives: (unit) => captivesOf(unit) > 0 && t("Captives.held", { count: captivesOf(unit) }),
  animal: ({ form, profile: { knighthood } }) =>
    form === "animal" && !!knighthood && t(`Badge.${knighthood}`),
  aloft: (unit) => isAloft(unit) && t(`Altitude.${unit.altitude}`),
  led: ({ heroes }) => heroes.length > 0 && t("Badge.led"),
  inside: ({ inside }) => !!inside && t("Badge.inside"),
  burning: ({ burning }) => burning && t("Badge.burning"),
  enchanted: (unit) =>
    enchantedFigures(unit) > 0 && t("Badge.enchanted", { count: enchantedFigures(unit) }),
  pending: (unit) =>
    !!unit.pending &&
    t("Badge.pending", { spell: pendingSpellName(unit), turn: unit.pending.turn }),
  capturing: ({ captures }) => captures && t("Captives.capturing"),
} satisfies Record<string, (unit: Unit) => string | false>;

export type StateName = keyof typeof STATES;

function namesThatMatter(unit: Unit): StateName[] {
  if (!standing(unit)) return ["destroyed"];
  return unit.presence === "fled" ? ["gone", "captives"] : (Object.keys(STATES) as StateName[]);
}

/** All that is out of the ordinary about a unit, for the map, the bar, the tracker and its sheet. */
export function statesOf(unit: Unit): { name: StateName; text: string }[] {
  return namesThatMatter(unit).flatMap((name) => {
    const text = STATES[name](unit);
    return text ? { name, text } : [];
  });
}
