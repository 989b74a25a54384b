import { inOwnLanguage } from "../content/translations.ts";
import { t } from "../i18n.ts";
import type { Phrase, Refusal, Toll } from "../rules/battle/events.ts";
import { fillPhrase, numberText, type Names } from "../rules/battle/phrase.ts";
import type { Battle } from "../rules/battle/state.ts";
import { MAIN_BODY, nameOfForce, type Force } from "../rules/turn/side-commands.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { battleModelOf } from "./battles.ts";
import { viewOf } from "./players.ts";

export { numberText, type Names };

/** ambush.conceal: a unit that this user may not see has no name. */
export function namesIn(combat: CombatDoc): Names {
  return {
    unit: (id) => viewOf(combat).find(id)?.name ?? t("Orders.unknownUnit"),
    side: (id) => battleModelOf(combat).sides[id].name,
  };
}

/** The names for a unit that is in no battle. */
export function namesFor(unit: Unit): Names {
  return { unit: (id) => (id === unit.id ? unit.name : t("Orders.unknownUnit")), side: () => "" };
}

export function signed(value: number): string {
  return (value < 0 ? "" : "+") + numberText(value);
}

export function phraseText(key: string, phrase: Omit<Phrase, "rule">, names: Names): string {
  return fillPhrase({ t, name: inOwnLanguage }, key, phrase, names);
}

export function refusalText(refusal: Refusal, names: Names): string {
  return phraseText(`Refusal.${refusal.reason}`, refusal, names);
}

export function tollText({ terrain, name, cost }: Toll): string {
  return t("Card.toll", { terrain: name || t(`Terrain.${terrain}`), cost: numberText(cost) });
}

/** What a side, one of its commands or its main body is called. */
export function forceName(battle: Battle, force: Force): string {
  const name = inOwnLanguage(nameOfForce(battle, force));
  return force.command === MAIN_BODY ? t("Commands.mainBodyOf", { side: name }) : name;
}
