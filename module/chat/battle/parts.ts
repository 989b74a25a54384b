import { inOwnLanguage } from "../../content/translations.ts";
import { t } from "../../i18n.ts";
import type { NamedUnit, Report } from "../../orders/report.ts";
import { signed, type Names } from "../../orders/phrase-text.ts";
import type { Modifier } from "../../rules/battle/events.ts";
import type { RuleId } from "../../rules/rule-ids.ts";
import type { SideId } from "../../rules/unit/record.ts";

/** A piece of a card. `partial` names its template, and the rest is that template's context. */
export interface Block {
  partial: "line" | "step" | "attack" | "check" | "initiative" | "result" | "sides";
  [part: string]: unknown;
}

/** Who is who on one card. */
export interface Cast extends Names {
  sideOf(unit: string | null | undefined): SideId | null;
}

export interface ModifierView {
  rule: RuleId | null;
  value: string;
  reason: string;
}

interface DieView {
  roll: number;
  /** How many dice showed this, where they are too many to show one by one. */
  count: number | null;
  good: boolean;
  /** One for each hit. */
  pips: string;
  label: string;
}

const MOST_DICE_APART = 36;

function presentName({ name, uuid }: NamedUnit): string {
  const document = uuid && (foundry.utils.fromUuidSync(uuid) as { name: string } | null);
  return document ? document.name : inOwnLanguage(name);
}

export function castOf({ cast, sides }: Report): Cast {
  return {
    unit: (id) => (cast[id] ? presentName(cast[id]) : t("Orders.unknownUnit")),
    side: (id) => inOwnLanguage(sides[id]),
    sideOf: (id) => cast[id ?? ""]?.side ?? null,
  };
}

const FRACTIONS: Record<string, string> = { "0.25": "¼", "0.33": "⅓", "0.50": "½", "1.50": "1½" };

export function multiplied(value: number): string {
  return `×${FRACTIONS[value.toFixed(2)] ?? Number(value.toFixed(2))}`;
}

export function modifierViews(
  modifiers: readonly Modifier[],
  valueText: (value: number) => string = signed,
): ModifierView[] {
  return modifiers.map(({ rule, reason, value, name = "" }) => ({
    rule,
    value: valueText(value),
    reason: t(`Reason.${reason}`, { name: inOwnLanguage(name) }),
  }));
}

/** The dice from best to worst. */
export function diceViews(dice: readonly Omit<DieView, "count">[]): DieView[] {
  const sorted = dice.toSorted((a, b) => b.roll - a.roll || a.label.localeCompare(b.label));
  if (dice.length <= MOST_DICE_APART) return sorted.map((die) => ({ ...die, count: null }));
  const heaps = new Map<string, DieView & { count: number }>();
  for (const die of sorted) {
    heaps.set(die.label, { ...die, count: (heaps.get(die.label)?.count ?? 0) + 1 });
  }
  return [...heaps.values()];
}
