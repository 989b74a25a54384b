import cn from "../../lang/cn/objectives.json";
import en from "../../lang/en/objectives.json";
import type { BattleState } from "../rules/battle/state.ts";
import { goalOf, objectivesOf } from "../rules/objective/objective.ts";
import { SIDE_IDS } from "../rules/unit/record.ts";
import type { Scenario } from "../scenario/schema.ts";
import type { Language, LocalizedText } from "./catalogue.ts";

export const BRIEFING: LocalizedText = { en: "Briefing", cn: "战前简报" };
const HOW_TO_WIN: LocalizedText = { en: "How to win", cn: "胜利条件" };
const LOCALES: LocalizedText = { en: "en", cn: "zh-Hans" };

const WORDS = { en: en.MAZTICA.Objective, cn: cn.MAZTICA.Objective };

/** A scenario, its opening, and a name for each unit of that. */
interface Briefed {
  scenario: Scenario;
  state: BattleState;
  pieces: readonly { name: LocalizedText }[];
}

/** One line for each objective, after one that says how they decide. */
function scoring({ scenario, state, pieces }: Briefed, language: Language): string {
  const words = WORDS[language];
  const filled = (sentence: string, values: object): string =>
    sentence.replace(/\{(\w+)\}/g, (_, key: string) => String(Reflect.get(values, key)));
  const lines = objectivesOf(state.battle).map((objective) => {
    const { side, unit, ground, edge } = objective;
    const place = state.ground.findIndex(({ id }) => id === ground);
    const named =
      pieces[state.units.findIndex(({ id }) => id === unit)] ??
      Object.values(scenario.ground)[place];
    const name = named?.name?.[language] ?? state.ground[place]?.name;
    const { goal, worth } = goalOf(objective);
    return filled(words.briefed, {
      side: side ? scenario.sides[side].name[language] : words.bothSides,
      goal: filled(words.Goal[goal], { ...objective, name, edge: edge && words.Edge[edge] }),
      worth: filled(words.Worth[worth], objective),
    });
  });
  return [filled(words.howToWin, scenario), ...lines].join("\n");
}

function victory({ turnLimit, ground }: Scenario, language: Language): string {
  const names = Object.entries(ground).flatMap(([key, { hold, name }]) =>
    hold ? (name?.[language] ?? key) : [],
  );
  if (!names.length) {
    return {
      en: `Rout or destroy so much of the enemy army that it gives up. Failing that, the side that has lost the smaller share of its points by the end of turn ${turnLimit} wins.`,
      cn: `击溃或消灭足够多的敌军，迫使其放弃战斗。否则，第 ${turnLimit} 回合结束时损失点数比例较小的一方获胜。`,
    }[language];
  }
  const places = new Intl.ListFormat(LOCALES[language]).format(names);
  const prize = names.length > 1 ? { en: `more of ${places}`, cn: `${places}中较多处` } : undefined;
  const held = prize?.[language] ?? places;
  return {
    en: `Rout or destroy so much of the enemy army that it gives up. Failing that, the side that holds ${held} (flagged on the map) at the end of turn ${turnLimit} wins. If neither does, the side that has lost the smaller share of its points wins.`,
    cn: `击溃或消灭足够多的敌军，迫使其放弃战斗。否则，第 ${turnLimit} 回合结束时占据${held}（地图上以旗帜标出）的一方获胜；若不分高下，则损失点数比例较小的一方获胜。`,
  }[language];
}

function element(tag: string, text: string): string {
  // Foundry may rewrite other entities as it stores HTML, and a rewritten text is not translated.
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  // A word joiner keeps a journal from reading `@Macro[…]` as a link, or `[[…]]` as a roll.
  return `<${tag}>${escaped.replace(/@|\[(?=\[)/g, "$&\u2060")}</${tag}>`;
}

/** The briefing's journal page. */
export function briefingHtml(briefed: Briefed, language: Language): string {
  const source = briefed.scenario;
  const { briefing, summary, sides } = source;
  const paragraphs = (text: string): string =>
    text
      .split(/\n+/)
      .map((line) => element("p", line))
      .join("");
  const section = (heading: LocalizedText, text: string | undefined): string =>
    text ? element("h3", heading[language]) + paragraphs(text) : "";
  const story = briefing?.story ?? summary;
  return [
    story ? paragraphs(story[language]) : "",
    section(
      HOW_TO_WIN,
      source.objectives.length ? scoring(briefed, language) : victory(source, language),
    ),
    ...SIDE_IDS.map((side) => section(sides[side].name, briefing?.[side]?.[language])),
  ].join("");
}
