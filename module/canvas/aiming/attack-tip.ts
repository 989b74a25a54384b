import { modifierViews, multiplied, type ModifierView } from "../../chat/battle/parts.ts";
import { counted, t } from "../../i18n.ts";
import type { Attack, DicePool, Rating } from "../../rules/battle/events.ts";
import type { Board } from "../../rules/battle/board.ts";
import { element } from "./tip.ts";

function row(className: string, label: string, value: string): HTMLElement {
  return element("div", className, element("span", "", label), element("b", "", value));
}

function modifierRow({ reason, value }: ModifierView): HTMLElement {
  return row("mz-tip-modifier", reason, value);
}

function poolRows({ figures, die, times, extra, dice, note }: DicePool): HTMLElement[] {
  const faces = die.map((sides) => `d${sides}`).join("+");
  const modifiers = [
    ...modifierViews(times, multiplied),
    ...modifierViews(extra),
    ...modifierViews(note ? [{ ...note, value: 0 }] : [], () => faces),
  ];
  return [
    row("mz-tip-sum", counted("Card.figures", figures), `${dice} × ${faces}`),
    ...modifiers.map(modifierRow),
  ];
}

function armorRows(armor: Rating | null): HTMLElement[] {
  if (!armor) return [row("mz-tip-sum", t("Canvas.Attack.noSave"), "")];
  const modifiers = modifierViews(armor.modifiers).map(modifierRow);
  return [row("mz-tip-sum", t("Canvas.Attack.armor"), `${armor.value}`), ...modifiers];
}

/** The dice that these attacks would roll, and each modifier with its reason. */
export function attackTip(board: Board, attacks: readonly Attack[]): HTMLElement {
  const sections = attacks.map(({ unit, target, pools, armor }) => {
    const names = `${unit ? board.unit(unit).name : ""} → ${board.unit(target).name}`;
    const heading = element("p", `mz-tip-attacker mz-side-${unit && board.unit(unit).side}`, names);
    return element("section", "", heading, ...pools.flatMap(poolRows), ...armorRows(armor));
  });
  return element("div", "mz-tip-attacks", ...sections);
}
