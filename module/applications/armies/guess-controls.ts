import { t } from "../../i18n.ts";
import {
  CALLINGS,
  KNIGHTHOODS,
  LIMITS,
  MISSILES,
  TRAININGS,
  TRAITS,
  WEAPONS,
} from "../../rules/unit/profile.ts";
import { CHOICES } from "../../spreadsheets/creatures/choices.ts";
import type { Reading } from "../../spreadsheets/draft.ts";
import type { Fact, Guess } from "../../spreadsheets/guesses.ts";
import { MACHINES } from "../../spreadsheets/machines.ts";
import type { ControlView } from "../base/controls.ts";
import type { Entry } from "../base/inputs.ts";

type Value = Guess["value"];

/** How the GM changes one kind of guess. */
interface Editor {
  label: string;
  choices?: readonly Value[];
  textOf?: (value: Value) => string;
  limits?: ControlView["limits"];
  /** It can be set for a whole army at once. */
  isShared?: boolean;
}

function choice(column: string, vocabulary: string, choices: readonly Value[]): Editor {
  const label = `RosterColumn.${column}`;
  const textOf = (value: Value): string => {
    const name = t(`${vocabulary}.${value}`);
    return value === "other" ? t("RosterImport.factOf", { fact: t(label), name }) : name;
  };
  return { label, choices, textOf };
}

const TRAIT_EDITORS = TRAITS.map((trait): [Fact, Editor] => {
  const label = `Trait.${trait}`;
  const textOf = (has: Value): string =>
    has
      ? t(label)
      : trait === "cavalry"
        ? t("RosterImport.onFoot")
        : t("RosterImport.not", { trait: t(label) });
  return [trait, { label, choices: [true, false], textOf, isShared: true }];
});

const CHOICE_EDITORS = CHOICES.map((choice): [Fact, Editor] => {
  const label = `StatBlock.${choice}`;
  const textOf = (name: Value): string =>
    t("RosterImport.factOf", { fact: t(label), name: String(name) });
  return [choice, { label, textOf }];
});

/** In the order in which the preview shows them. */
const EDITORS = new Map<Fact, Editor>([
  ...CHOICE_EDITORS,
  ["kind", { ...choice("kind", "RosterKind", ["unit", "knight", "hero"]), isShared: true }],
  ["knighthood", choice("knighthood", "Knighthood", KNIGHTHOODS)],
  ["calling", choice("calling", "Calling", CALLINGS)],
  ["maztican", { ...choice("maztican", "RosterImport.Maztican", [true, false]), isShared: true }],
  ["training", { ...choice("training", "Training", TRAININGS), isShared: true }],
  ...TRAIT_EDITORS,
  ["weapon", choice("weapon", "Weapon", WEAPONS)],
  [
    "missile",
    choice(
      "missile",
      "Missile",
      MISSILES.filter((missile) => missile !== "none"),
    ),
  ],
  ["machine", { ...choice("machine", "Machine", MACHINES), label: "Rule.machine.crews" }],
  ["people", { label: "RosterColumn.people" }],
  [
    "figures",
    { label: "RosterColumn.figures", limits: { ...LIMITS.figures, step: "1" }, isShared: true },
  ],
  [
    "pointsFor",
    { ...choice("points", "RosterImport.PointsFor", ["figure", "unit"]), isShared: true },
  ],
]);

/** `value` is null where an army's rows differ. */
function controlOf(name: string, editor: Editor, value: Value | null, choices = editor.choices) {
  const options = choices?.map((each) => ({
    value: String(each),
    label: editor.textOf!(each),
    selected: each === value,
  }));
  const caption = t(editor.label);
  const mixed = { value: "", label: t("RosterImport.mixed", { fact: caption }), selected: true };
  const { limits } = editor;
  return {
    name,
    caption,
    value,
    limits,
    options: options && value === null ? [mixed, ...options] : options,
  };
}

function reasonFor({ words, isCorrected }: Guess): string {
  if (isCorrected) return t("RosterImport.corrected");
  return words ? t("RosterImport.guessedFrom", { words }) : t("RosterImport.assumed");
}

type GuessControl = ReturnType<typeof controlOf> & {
  label: string;
  reason?: string;
  isGuess?: boolean;
};

export function rowControls({ key, entry, guesses }: Reading): GuessControl[] {
  return [...EDITORS].flatMap(([fact, editor]) => {
    const guess: Guess | undefined = guesses[fact];
    if (!guess) return [];
    return {
      ...controlOf(`row.${key}.${fact}`, editor, guess.value, guess.choices),
      label: t("RosterImport.factOf", { fact: t(editor.label), name: entry.name }),
      reason: reasonFor(guess),
      isGuess: !guess.isCorrected,
    };
  });
}

/** The controls that change a guess for every row of an army. They bear its first row's key. */
export function armyControls(readings: readonly Reading[], title: string): GuessControl[] {
  return [...EDITORS].flatMap(([fact, editor]) => {
    const values = readings.flatMap(({ guesses }) => guesses[fact]?.value ?? []);
    if (!editor.isShared || values.length < 2) return [];
    const common = new Set(values).size === 1 ? values[0] : null;
    return {
      ...controlOf(`army.${readings[0].key}.${fact}`, editor, common),
      label: t("RosterImport.factOf", { fact: t(editor.label), name: title }),
    };
  });
}

/** The rows that one of these controls corrects, and how; nothing for any other control. */
export function correctionOf(
  name: string,
  entry: Entry,
  readings: readonly Reading[],
): { keys: number[]; fact: Fact; value: Value } | undefined {
  const [scope, key, fact] = name.split(".") as [string, string, Fact];
  const first = readings.find((reading) => reading.key === Number(key));
  const choices = EDITORS.get(fact)?.choices;
  const value = choices ? choices.find((each) => String(each) === entry) : entry;
  if (!first || value === undefined || value === null) return undefined;
  const rows = scope === "row" ? [first] : readings.filter(({ army }) => army === first.army);
  return { keys: rows.filter(({ guesses }) => guesses[fact]).map(({ key }) => key), fact, value };
}
