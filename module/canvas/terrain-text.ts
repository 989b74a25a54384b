import { t } from "../i18n.ts";
import { numberText, signed } from "../orders/phrase-text.ts";
import type { HouseRules } from "../rules/house-rules/house-rules.ts";
import { KIND_FIELDS, kindOf } from "../rules/terrain/kinds.ts";

/** How a terrain differs from open ground, a phrase for each thing. */
export function describeTerrain(rules: HouseRules, ground: Parameters<typeof kindOf>[1]): string[] {
  const kind = kindOf(rules, ground);
  const numbers = [
    kind.cost > 1 && t("TerrainKind.costs", { value: numberText(kind.cost) }),
    kind.height && t("TerrainKind.level", { value: kind.height }),
    kind.climb && t("TerrainKind.climbs", { value: numberText(kind.climb) }),
    kind.cover !== "none" && t(`Cover.${kind.cover}`),
    kind.armor && t("TerrainKind.worsens", { value: signed(kind.armor) }),
  ];
  const choices = (["sight", "charge", "crossing", "laid"] as const)
    .filter((key) => kind[key] !== KIND_FIELDS[key].blank)
    .map((key) => t(`TerrainKind.${key}.${kind[key]}`));
  return [...numbers.filter((text) => typeof text === "string"), ...choices];
}
