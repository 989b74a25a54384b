import { t } from "../i18n.ts";
import { RULE_ORIGINS, type RuleId } from "../rules/rule-ids.ts";

/** A rule's title and where it comes from, as plain text. */
function ruleTooltip(id: RuleId): string {
  const origins = RULE_ORIGINS[id].map((origin) => t(`Origin.${origin}`));
  return t("Card.rule", { title: t(`Rule.${id}`), origins: origins.join(t("Card.comma")) });
}

export async function openRule(id: RuleId): Promise<void> {
  await (await import("../content/manual.ts")).showRule(id);
}

/** Makes every `[data-rule]` under `root` a link to its rule. */
export function linkRules(root: HTMLElement): void {
  for (const link of root.querySelectorAll<HTMLElement>("[data-rule]")) {
    const id = link.dataset.rule as RuleId;
    if (!Object.hasOwn(RULE_ORIGINS, id)) continue;
    link.dataset.tooltip = foundry.utils.escapeHTML(ruleTooltip(id));
    link.onclick = () => void openRule(id);
  }
}
