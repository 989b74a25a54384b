import type { BaseIssue } from "valibot";
import cn from "../../lang/cn/scenario-files.json";
import en from "../../lang/en/scenario-files.json";
import type { Language, LocalizedText } from "../content/catalogue.ts";
import { isDiceOrNone } from "../rules/fields/schema.ts";
import { fillGaps } from "../rules/sentence.ts";

const SENTENCES = { en: en.MAZTICA.ScenarioProblem, cn: cn.MAZTICA.ScenarioProblem };
const LONGEST_QUOTE = 100;

type Cause = keyof typeof SENTENCES.en;
type Values = Record<string, string | number | LocalizedText>;

function messageOf(language: Language, key: string, cause: Cause, values: Values): string {
  const sentence = fillGaps(SENTENCES[language][cause], (name) => {
    const value = values[name];
    const text = typeof value === "object" ? value[language] : String(value);
    return name === "value" ? text.slice(0, LONGEST_QUOTE) : text;
  });
  return key ? `${key}: ${sentence}` : sentence;
}

/** Why a scenario cannot be opened. `key` is a path such as `units[2].at`, or empty for the file. */
export class ScenarioError extends Error {
  override readonly name = "ScenarioError";

  constructor(
    readonly key: string,
    override readonly cause: Cause,
    private readonly values: Values = {},
  ) {
    super(messageOf("en", key, cause, values));
  }

  messageIn(language: Language): string {
    return messageOf(language, this.key, this.cause, this.values);
  }
}

/** By the type of valibot's issue. */
const CAUSES: Record<string, Cause | undefined> = {
  number: "notNumber",
  integer: "notWhole",
  boolean: "notBoolean",
  finite: "notNumber",
  string: "notText",
  union: "notText",
  array: "notList",
  strict_tuple: "notPair",
  picklist: "notChoice",
  non_empty: "missing",
  check: "missing",
  min_value: "tooSmall",
  max_value: "tooGreat",
  min_length: "tooFew",
  max_length: "tooMany",
  max_entries: "tooMany",
};

function keyOf({ path }: BaseIssue<unknown>): string {
  const steps = (path ?? []).map(({ key }) =>
    typeof key === "number" ? `[${key}]` : `.${String(key).slice(0, LONGEST_QUOTE)}`,
  );
  return steps.join("").replace(/^\./, "");
}

function causeOf({ type, input, expected, requirement }: BaseIssue<unknown>): Cause {
  if (requirement === isDiceOrNone) return "notDice";
  if (type === "strict_object" && expected === "never") return "unknownKey";
  if (input === undefined || input === null) return "missing";
  if (type === "max_length" && typeof input === "string") return "tooLong";
  return CAUSES[type] ?? "notMapping";
}

export function errorOf(issue: BaseIssue<unknown>): ScenarioError {
  return new ScenarioError(keyOf(issue), causeOf(issue), {
    value: issue.received,
    limit: String(issue.requirement),
    choices: issue.expected?.replace(/[()"]/g, "").replaceAll(" |", ",") ?? "",
  });
}
