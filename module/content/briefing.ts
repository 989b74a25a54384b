import cn from "../../lang/cn/objectives.json";
import en from "../../lang/en/objectives.json";
import type { BattleState } from "../rules/battle/state.ts";
import { goalOf, objectivesOf } from "../rules/objective/objective.ts";
import { fillGaps } from "../rules/sentence.ts";
import { SIDE_IDS } from "../rules/unit/record.ts";
import type { Scenario } from "../scenario/schema.ts";
import type { Language, LocalizedText } from "./catalogue.ts";

const LOCALES: LocalizedText = { en: "en", cn: "zh-Hans" };

const WORDS = { en: en.MAZTICA.Objective, cn: cn.MAZTICA.Objective };
export const BRIEFING: LocalizedText = { en: WORDS.en.Briefing.title, cn: WORDS.cn.Briefing.title };

function filled(sentence: string, values: object): string {
  return fillGaps(sentence, (gap) => Reflect.get(values, gap));
}

/** A scenario, its opening, and a name for each unit of that. */
interface Briefed {
  scenario: Scenario;
  state: BattleState;
  pieces: readonly { name: LocalizedText }[];
}

/** One line for each objective, after one that says how they decide. */
function scoring({ scenario, state, pieces }: Briefed, language: Language): string {
  const words = WORDS[language];

  const objectives = objectivesOf(state.battle);
  const lines = objectives.map((objective) => {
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
  const outright = words.Outright[objectives.some(({ wins }) => wins) ? "either" : "rout"];
  return [filled(words.howToWin, { ...scenario, outright }), ...lines].join("\n");
}

function victory({ turnLimit, ground }: Scenario, language: Language): string {
  const names = Object.entries(ground).flatMap(([key, { hold, name }]) =>
    hold ? (name?.[language] ?? key) : [],
  );
  const { noGround, ground: holding, moreOf } = WORDS[language].Briefing;
  const places = new Intl.ListFormat(LOCALES[language]).format(names);
  const held = names.length > 1 ? filled(moreOf, { places }) : places;
  return filled(names.length ? holding : noGround, { held, turnLimit });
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
  const section = (heading: string, text: string | undefined): string =>
    text ? element("h3", heading) + paragraphs(text) : "";
  const story = briefing?.story ?? summary;
  return [
    story ? paragraphs(story[language]) : "",
    section(
      WORDS[language].Briefing.heading,
      source.objectives.length ? scoring(briefed, language) : victory(source, language),
    ),
    ...SIDE_IDS.map((side) => section(sides[side].name[language], briefing?.[side]?.[language])),
  ].join("");
}
