import { t } from "../../i18n.ts";
import { CONTESTED_STATS, type AbilityEffect, type Stat } from "../../rules/ability/effect.ts";
import { groupBy } from "../../rules/group-by.ts";
import { shownPeoples } from "./peoples.ts";

export type Measure = "change" | "times" | "cost" | "range" | "hits";

/** What each stat's value is. A quality has none. */
export const MEASURES: Partial<Record<Stat, Measure>> = {
  dice: "change",
  dieSize: "change",
  armor: "change",
  morale: "change",
  move: "change",
  discipline: "change",
  diceTimes: "times",
  moveTimes: "times",
  commandTimes: "times",
  fly: "range",
  terrainCost: "cost",
  landCost: "cost",
  awe: "range",
  horror: "range",
  breath: "range",
  regenerate: "hits",
  poison: "hits",
};

export function isContested(stat: Stat): boolean {
  return CONTESTED_STATS.some((it) => it === stat);
}

/** One condition of an effect, as `key` or `key:member`. */
export type Condition = string;

export function conditionsOf({ when }: AbilityEffect): Condition[] {
  return [
    when.light ? `light:${when.light}` : [],
    when.during.map((it) => `during:${it}`),
    when.charging ? "charging" : [],
    when.terrain.map((it) => `terrain:${it}`),
    when.mundane ? "mundane" : [],
  ].flat();
}

export function partsOf(condition: Condition): [key: string, member: string] {
  const [key, ...member] = condition.split(":");
  return [key, member.join(":")];
}

export function conditionText(condition: Condition): string {
  const [key, member] = partsOf(condition);
  if (key !== "terrain") return t(`Ability.When.${member || key}`);
  const isBuiltIn = game.i18n!.has(`MAZTICA.Terrain.${member}`);
  const terrain = isBuiltIn ? t(`Terrain.${member}`).toLowerCase() : member;
  return t("Ability.When.terrain", { terrain });
}

/** A lower AR is a better one. */
export function betterSign({ stat }: Pick<AbilityEffect, "stat">): number {
  return stat === "armor" ? -1 : 1;
}

export function directionOf(effect: AbilityEffect): "better" | "worse" {
  return effect.value * betterSign(effect) < 0 ? "worse" : "better";
}

export function ownerOf({ stat, onOpponent }: AbilityEffect): "own" | "opponent" {
  return onOpponent && isContested(stat) ? "opponent" : "own";
}

/** An effect as a sentence: "By day, its opponents’ AR is 1 better." */
export function effectText(effect: AbilityEffect): string {
  const { stat, value, attack, when } = effect;
  const what = t(`Ability.What.${stat}`, {
    whose: t(`Ability.Whose.${ownerOf(effect)}`),
    value: Number((MEASURES[stat] === "change" ? Math.abs(value) : value).toFixed(2)),
    direction: t(`Ability.Direction.${directionOf(effect)}`),
    attack,
  });
  const kinds = groupBy(conditionsOf(effect), (condition) => partsOf(condition)[0]);
  const clauses = [...kinds.values()].map((kind) => kind.map(conditionText).join(t("Ability.or")));
  if (when.against) clauses.push(t("Ability.When.against", { people: shownPeoples(when.against) }));
  const text = t("Ability.sentence", { text: [...clauses, what].join(t("Card.comma")) });
  return text[0].toUpperCase() + text.slice(1);
}

export function effectsText(effects: readonly AbilityEffect[]): string {
  return effects.map(effectText).join(" ") || t("Ability.doesNothing");
}
