import type { SpellModel } from "../../data/spell.ts";
import { t } from "../../i18n.ts";
import { startsAtCaster } from "../../rules/magic/spell-area.ts";
import { callsForCheck, effectOf, type Spell } from "../../rules/magic/spell.ts";
import { inRows, type ControlView } from "../base/controls.ts";
import { fieldControl } from "./field-control.ts";

const VOCABULARIES: Partial<Record<keyof Spell, string>> = {
  effect: "Effect",
  tradition: "Tradition",
  shape: "SpellShape",
  missile: "Missile",
  touches: "SpellTouches",
  fear: "SpellFear",
  terrain: "Terrain",
};

export function spellSummary({ tradition, level, effect }: Spell): string {
  const words = { tradition: t(`Tradition.${tradition}`), effect: t(`Effect.${effect}`), level };
  return t("SpellSheet.summary", words);
}

/** Size and growth mean something different under each effect. */
function wordsFor(spell: Spell, field: keyof Spell): string {
  const isArea = effectOf(spell).aim === "area";
  if (field === "size") return `Size.${isArea ? spell.shape : spell.effect}`;
  return field === "perHit" ? `PerHit.${isArea ? "damage" : spell.effect}` : `Field.${field}`;
}

interface SpellView {
  banner: Record<"art" | "artPath" | "summary", string | null>;
  kind: ControlView[];
  explanation: string;
  gives: boolean;
  groups: { title: string; controls: ControlView[] }[];
  notes: string;
}

export function spellView(system: SpellModel): SpellView {
  const { spell, notes } = system;
  const control = (field: keyof Spell): ControlView => {
    const key = `SpellSheet.${wordsFor(spell, field)}`;
    const hasHint = game.i18n!.has(`MAZTICA.${key}Hint`);
    const view = fieldControl(system, field, t(key), {
      vocabulary: VOCABULARIES[field],
      hint: hasHint ? t(`${key}Hint`) : undefined,
      isDice: field === "attack",
      optional: field === "attack",
    });
    return { ...view, options: view.options?.filter(({ value }) => value !== "none") };
  };
  const unread = [
    "effects",
    ...(startsAtCaster(spell) ? ["range", "rangePerHit"] : ["width"]),
    ...(callsForCheck(spell) ? [] : ["penalty"]),
  ];
  const read = (fields: readonly (keyof Spell)[]): ControlView[] =>
    inRows(fields.filter((field) => !unread.includes(field)).map(control));
  return {
    banner: { art: system.art, artPath: "img", summary: spellSummary(spell) },
    kind: (["effect", "tradition", "level"] as const).map(control),
    explanation: t(`SpellSheet.Explanation.${spell.effect}`),
    gives: effectOf(spell).fields.includes("effects"),
    groups: [
      { title: t("SpellSheet.Field.effect"), controls: read(effectOf(spell).fields) },
      { title: t("Rule.magic.casting"), controls: read(["range", "rangePerHit", "delay", "uses"]) },
    ].filter(({ controls }) => controls.length),
    notes,
  };
}
