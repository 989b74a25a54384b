import { t } from "../../i18n.ts";
import type { Attack, DicePool, Modifier, Rating } from "../../rules/battle/events.ts";
import type { Field } from "../../rules/battle/field.ts";
import { element } from "./tip.ts";

function row(className: string, label: string, value: string): HTMLElement {
  return element("div", className, element("span", "", label), element("b", "", value));
}

function modifierRow({ reason, name = "" }: Modifier, value: string): HTMLElement {
  return row("mz-tip-modifier", t(`Reason.${reason}`, { name }), value);
}

function signed({ value }: Modifier): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

function poolRows({ figures, die, times, extra, dice, note }: DicePool): HTMLElement[] {
  const faces = die.map((sides) => `d${sides}`).join("+");
  return [
    row("mz-tip-sum", t("Canvas.Attack.figures", { figures }), `${dice} × ${faces}`),
    ...(note ? [modifierRow({ ...note, value: 0 }, faces)] : []),
    ...times.map((modifier) => modifierRow(modifier, `×${Number(modifier.value.toFixed(2))}`)),
    ...extra.map((modifier) => modifierRow(modifier, signed(modifier))),
  ];
}

function armorRows(armor: Rating | null): HTMLElement[] {
  if (!armor) return [row("mz-tip-sum", t("Canvas.Attack.noSave"), "")];
  return [
    row("mz-tip-sum", t("Canvas.Attack.armor"), `${armor.value}`),
    ...armor.modifiers.map((modifier) => modifierRow(modifier, signed(modifier))),
  ];
}

/** The dice that these attacks would roll, and each modifier with its reason. */
export function attackTip(field: Field, attacks: readonly Attack[]): HTMLElement {
  const sections = attacks.map(({ unit, target, pools, armor }) => {
    const names = { unit: unit ? field.unit(unit).name : "", target: field.unit(target).name };
    const heading = element("p", "mz-tip-attacker", t("Canvas.Attack.heading", names));
    return element("section", "", heading, ...pools.flatMap(poolRows), ...armorRows(armor));
  });
  return element("div", "mz-tip-attacks", ...sections);
}
