import { t } from "../../i18n.ts";
import {
  ACTIVITIES,
  LIGHTS,
  newEffect,
  STATS,
  type AbilityEffect,
  type Stat,
} from "../../rules/ability/effect.ts";
import { TERRAINS } from "../../rules/battle/state.ts";
import { choiceControl, type ControlView } from "../base/controls.ts";
import type { Entry } from "../base/inputs.ts";
import {
  betterSign,
  conditionsOf,
  conditionText,
  directionOf,
  effectText,
  isContested,
  MEASURES,
  ownerOf,
  partsOf,
  type Condition,
  type Measure,
} from "./ability-text.ts";
import { shownPeoples, storedPeoples } from "./peoples.ts";

/** A unit's traits give these. */
const OF_TRAITS: readonly Stat[] = ["mounted", "shieldWall"];

/** The rules read these whatever the conditions. */
const UNCONDITIONAL: readonly Stat[] = ["fly", "commandTimes"];

const AMOUNTS: Record<Measure, { min: number; max: number; usual: number; step: "1" | "any" }> = {
  change: { min: 1, max: 99, usual: 1, step: "1" },
  times: { min: 0, max: 10, usual: 0.5, step: "any" },
  cost: { min: 1, max: 10, usual: 1, step: "any" },
  range: { min: 1, max: 99, usual: 6, step: "any" },
  hits: { min: 1, max: 99, usual: 1, step: "1" },
};
const USUAL_BREATH = "2d8";

function isInCombat(stat: Stat): boolean {
  return isContested(stat) || ["poison", "magical", "poisonproof", "fearless"].includes(stat);
}

function hasOpponent(stat: Stat): boolean {
  return isInCombat(stat) || stat === "awe" || stat === "horror";
}

/** The kinds that the GM has named on any scene. */
function ownTerrains(): string[] {
  const regions = game.scenes!.contents.flatMap(({ regions }) => regions.contents);
  const behaviors = regions.flatMap(({ behaviors }) => behaviors.contents);
  return behaviors.flatMap(({ type, system }) => {
    const { name } = system as { name?: string };
    return String(type) === "terrain" && name ? name.toLowerCase() : [];
  });
}

function conditionsFor(stat: Stat): Condition[] {
  return [
    ...LIGHTS.map((it) => `light:${it}`),
    ...(isInCombat(stat) ? [...ACTIVITIES.map((it) => `during:${it}`), "mundane"] : []),
    "charging",
    ...[...new Set([...TERRAINS, ...ownTerrains()])].map((it) => `terrain:${it}`),
  ];
}

interface EffectView {
  sentence: string;
  what: ControlView[];
  conditions: { condition: Condition; label: string }[];
  when: ControlView[];
}

/** The context of `templates/sheets/effects.hbs`. A control's name is `effect.<index>.<part>`. */
export function effectViews(effects: readonly AbilityEffect[]): EffectView[] {
  return effects.map((effect, index) => {
    const { stat, value, attack, when } = effect;
    const field = (part: string): ControlView => {
      return { name: `effect.${index}.${part}`, label: t(`Ability.Field.${part}`), value: "" };
    };
    const choice = (part: string, chosen: string, words: string, keys: readonly string[]) =>
      choiceControl(field(part).name, field(part).label, chosen, words, keys);
    const measure = MEASURES[stat];
    const stats = STATS.filter((it) => it === stat || !OF_TRAITS.includes(it));
    const held = conditionsOf(effect);
    const others = conditionsFor(stat).filter((it) => !held.includes(it));
    const options = ["", ...others].map((it) => {
      return { value: it, label: it ? conditionText(it) : "…", selected: !it };
    });
    const what = [
      choice("stat", stat, "AbilityStat", stats),
      isContested(stat) && choice("whose", ownerOf(effect), "Ability.Whose", ["own", "opponent"]),
      measure && {
        ...field("value"),
        label: t(`Ability.Measure.${measure}`),
        value: measure === "change" ? Math.abs(value) : value,
        limits: AMOUNTS[measure],
      },
      measure === "change" &&
        choice("direction", directionOf(effect), "Ability.Direction", ["better", "worse"]),
      stat === "breath" && { ...field("attack"), value: attack, isDice: true },
    ];
    const against = { ...field("against"), value: shownPeoples(when.against), optional: true };
    return {
      sentence: effectText(effect),
      what: what.filter((it): it is ControlView => Boolean(it)),
      conditions: held.map((condition) => ({ condition, label: conditionText(condition) })),
      when: UNCONDITIONAL.includes(stat)
        ? []
        : [{ ...field("condition"), options }, ...(hasOpponent(stat) ? [against] : [])],
    };
  });
}

function withCondition(effect: AbilityEffect, condition: Condition, holds: boolean): AbilityEffect {
  const [key, member] = partsOf(condition);
  const before: unknown = Reflect.get(effect.when, key);
  let after: unknown = holds;
  if (Array.isArray(before))
    after = before.filter((it) => it !== member).concat(holds ? member : []);
  else if (member) after = holds ? member : null;
  return { ...effect, when: { ...effect.when, [key]: after } };
}

/** The effect on another stat, with what of it still makes sense. */
function withStat(effect: AbilityEffect, stat: Stat): AbilityEffect {
  const measure = MEASURES[stat];
  const kept = measure === "change" ? effect.value * betterSign(effect) : effect.value;
  const amount = measure === MEASURES[effect.stat] ? kept : AMOUNTS[measure ?? "hits"].usual;
  return newEffect({
    stat,
    value: amount * betterSign({ stat }),
    onOpponent: effect.onOpponent && isContested(stat),
    attack: stat === "breath" ? USUAL_BREATH : "",
    when: {
      ...(!UNCONDITIONAL.includes(stat) && effect.when),
      ...(!isInCombat(stat) && { during: [], mundane: false }),
      ...(!hasOpponent(stat) && { against: "" }),
    },
  });
}

function edited(effect: AbilityEffect, part: string, entry: Entry): AbilityEffect {
  const text = String(entry);
  const toward = (direction: string, amount: number): AbilityEffect => {
    return { ...effect, value: amount * betterSign(effect) * (direction === "worse" ? -1 : 1) };
  };
  switch (part) {
    case "stat":
      return withStat(effect, text as Stat);
    case "whose":
      return { ...effect, onOpponent: text === "opponent" };
    case "direction":
      return toward(text, Math.abs(effect.value));
    case "condition":
    case "without":
      return text ? withCondition(effect, text, part === "condition") : effect;
    case "against":
      return { ...effect, when: { ...effect.when, against: storedPeoples(text) } };
    default: {
      const isChange = part === "value" && MEASURES[effect.stat] === "change";
      return isChange ? toward(directionOf(effect), Number(entry)) : { ...effect, [part]: entry };
    }
  }
}

/** The effects after the control or button of this name has given `entry`. */
export function editedEffects(
  effects: readonly AbilityEffect[],
  name: string,
  entry: Entry,
): AbilityEffect[] {
  const [, index, part] = name.split(".");
  if (index === "add") return [...effects, newEffect({})];
  return effects.flatMap((effect, at) => {
    if (at !== Number(index)) return effect;
    return part === "remove" ? [] : edited(effect, part, entry);
  });
}
