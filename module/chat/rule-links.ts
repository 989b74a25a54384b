import { listed, t } from "../i18n.ts";
import { RULE_ORIGINS, type RuleId } from "../rules/rule-ids.ts";

/** A rule's title and where it comes from, as plain text. */
function ruleTooltip(id: RuleId): string {
  const origins = RULE_ORIGINS[id].map((origin) => t(`Origin.${origin}`));
  return t("Card.rule", { title: t(`Rule.${id}`), origins: listed(origins) });
}

export async function openRule(id: RuleId): Promise<void> {
  await (await import("../content/manual.ts")).showRule(id);
}

function ruleOf(link?: HTMLElement | null): RuleId | undefined {
  const id = link?.dataset.rule;
  return id && Object.hasOwn(RULE_ORIGINS, id) ? (id as RuleId) : undefined;
}

function followLink({ target }: Event): void {
  const id = ruleOf((target as Element).closest<HTMLElement>("[data-rule]"));
  if (id) void openRule(id);
}

/** Gives every `[data-rule]` under `root` its tooltip, which a copy of it keeps. */
export function describeRules(root: ParentNode): void {
  for (const link of root.querySelectorAll<HTMLElement>("[data-rule]")) {
    const id = ruleOf(link);
    if (id) link.dataset.tooltip = foundry.utils.escapeHTML(ruleTooltip(id));
  }
}

/** Makes every `[data-rule]` that is ever under `root` a link to its rule. */
export function linkRules(root: Element): void {
  root.addEventListener("click", followLink);
}
