import { effectsText } from "../../applications/sheets/ability-text.ts";
import { inOwnLanguage } from "../../content/translations.ts";
import { t } from "../../i18n.ts";
import type { ValueChange } from "../../orders/queue/edits.ts";
import type { HandEdit } from "../../orders/report.ts";
import type { AbilityEffect } from "../../rules/ability/effect.ts";
import { line } from "./lines.ts";
import type { Block, Cast } from "./parts.ts";

/** By the end of a field's path: the labels that are not under the field's own name. */
const LABELS: Record<string, string> = {
  "status.morale": "Sheet.moraleState",
  "status.faced": "Sheet.terrors",
  "status.burning": "Badge.burning",
  "status.form": "Sheet.presentForm",
  "base.width": "Sheet.baseWidth",
  "base.depth": "Sheet.baseDepth",
};

/** By the end of a field's path: where the words for its values are. */
const VOCABULARIES: Record<string, string> = {
  "status.morale": "MoraleState",
  "status.faced": "Terror",
  "system.traits": "Trait",
  "system.shape": "SpellShape",
  "system.touches": "SpellTouches",
  "system.fear": "SpellFear",
};

function firstKnown(keys: (string | undefined)[]): string | undefined {
  const key = keys.find((it) => it && game.i18n!.has(`MAZTICA.${it}`));
  return key && t(key);
}

function valueText(value: unknown, vocabulary: string): string {
  if (vocabulary === "Effects") return effectsText(value as AbilityEffect[]);
  if (Array.isArray(value)) {
    const entries = value.map((it) => it.name ?? valueText(it, vocabulary));
    return entries.join(t("Card.comma")) || "–";
  }
  if (typeof value === "boolean") return t(value ? "Card.Edit.yes" : "Card.Edit.no");
  if (value === null || value === "") return "–";
  return firstKnown([`${vocabulary}.${value}`]) ?? String(value);
}

function changeText({ path, before, after }: ValueChange, isSpell: boolean): string {
  const [group, name] = path.split(".").slice(-2);
  const end = `${group}.${name}`;
  const places = [
    ...(isSpell ? ["Card.Edit.Spell", "SpellSheet.Field", "Ability.Field"] : []),
    "Stat",
    "Sheet",
  ];
  const field =
    group === "range"
      ? `${t("Stat.range")} · ${t(`Band.${name}`)}`
      : (firstKnown([LABELS[end], ...places.map((place) => `${place}.${name}`)]) ?? name);
  const vocabulary = VOCABULARIES[end] ?? name[0].toUpperCase() + name.slice(1);
  return t("Card.Edit.change", {
    field: path.startsWith("system.animal.") ? `${t("Form.animal")} · ${field}` : field,
    before: valueText(before, vocabulary),
    after: valueText(after, vocabulary),
  });
}

/** Whom the GM edited, and then each value before and after. */
export function handEditLines(edit: HandEdit, unit: string, cast: Cast): Block[] {
  const { action, spell, changes } = edit;
  const key = spell === undefined ? action : `${action}Spell`;
  const text = t(`Card.Edit.${key}`, { unit: cast.unit(unit), spell: inOwnLanguage(spell ?? "") });
  return [
    line({ text, side: cast.sideOf(unit) }),
    ...changes.map((change) => line({ text: changeText(change, spell !== undefined) })),
  ];
}
