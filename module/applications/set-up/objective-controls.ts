import { t } from "../../i18n.ts";
import { battleModelOf, battleOf } from "../../orders/battles.ts";
import { unitOf } from "../../orders/read-battle.ts";
import { isArea } from "../../orders/regions.ts";
import type { Terms } from "../../orders/set-up.ts";
import { EDGES, OBJECTIVE_FIELDS, type Objective } from "../../rules/battle/state.ts";
import type { Limits } from "../../rules/fields/field.ts";
import {
  BLANK_OBJECTIVE,
  MOST_OBJECTIVES,
  OBJECTIVE_KEYS,
  type GivenObjective,
} from "../../rules/objective/objective.ts";
import { SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import {
  choiceControl,
  listControl,
  switchControl,
  wholeControl,
  type ControlView,
  type Named,
} from "../base/controls.ts";
import type { Entries } from "../base/form-window.ts";

type Key = keyof Objective;

function entryName(row: number, key: string): string {
  return `objective.${row}.${key}`;
}

/** The form's rows by number. A row that has been removed has no kind, and keeps its number. */
function rowsIn(entries: Entries): Map<number, GivenObjective> {
  const rows = new Map<number, GivenObjective>();
  for (const [name, value] of Object.entries(entries)) {
    const [prefix, row, key] = name.split(".");
    if (prefix !== "objective" || (value === "" && key !== "kind")) continue;
    rows.set(Number(row), { ...rows.get(Number(row))!, [key]: value });
  }
  return rows;
}

/** The objectives that the form describes, or what is wrong with them. */
export function objectiveTermsOf(
  entries: Entries,
): Pick<Terms, "objectives" | "captives"> | string {
  const objectives = [...rowsIn(entries).values()];
  for (const [at, it] of objectives.entries()) {
    const key = OBJECTIVE_KEYS[it.kind].needs.find((each) => each !== "side" && !it[each]);
    if (key) return t("Objective.lacks", { number: at + 1, field: t(`Objective.Field.${key}`) });
  }
  return { objectives, captives: Boolean(entries.captives) };
}

function runningEntries(scene: SceneDoc): Entries {
  const combat = battleOf(scene);
  if (!combat) return {};
  const { objectives, captives } = battleModelOf(combat).battle;
  const entries = objectives.flatMap((objective, row) =>
    Object.entries(objective).map(([key, value]) => [entryName(row, key), value ?? ""]),
  );
  return { ...Object.fromEntries(entries), captives };
}

function controlsOf(row: number, objective: Objective, lists: Record<string, Named[]>) {
  const { kind } = objective;
  const head = (key: Key) => [entryName(row, key), t(`Objective.Field.${key}`)] as const;
  const pick = (key: "side" | "unit" | "ground", none: string | false): ControlView => {
    const choices = [...(none ? [{ id: "", name: t(`Objective.${none}`) }] : []), ...lists[key]];
    return listControl(...head(key), objective[key] ?? "", choices);
  };
  const number = (key: "score" | "share"): ControlView =>
    wholeControl(...head(key), objective[key], OBJECTIVE_FIELDS[key] as Limits);
  const { takes, needs } = OBJECTIVE_KEYS[kind];
  const controls: Record<Key, ControlView | false> = {
    kind: choiceControl(...head("kind"), kind, "Objective.Kind", Object.keys(OBJECTIVE_KEYS)),
    side: pick(
      "side",
      needs.includes("unit") ? `Owner.${kind}` : !needs.includes("side") && "bothSides",
    ),
    ground: pick("ground", "choose"),
    edge: choiceControl(...head("edge"), objective.edge ?? "north", "Edge", EDGES),
    unit: pick("unit", needs.includes("unit") ? "choose" : "anyUnits"),
    share: !(takes.includes("unit") && objective.unit) && number("share"),
    score: number("score"),
    wins: switchControl(...head("wins"), objective.wins),
  };
  const keys: Key[] = ["kind", "side", "score", ...takes];
  return Object.entries(controls).flatMap(([key, it]) => (keys.includes(key as Key) && it) || []);
}

/** The folded part of the set-up form, with `draft` laid over the running battle's objectives. */
export function objectivesView(
  scene: SceneDoc,
  draft: Entries,
  names: Record<SideId, string>,
): object {
  const known = { ...runningEntries(scene), ...draft };
  const all = rowsIn(known);
  const lists = {
    side: SIDE_IDS.map((id) => ({ id, name: names[id] })),
    ground: scene.regions.filter((region) => !isArea(region)),
    unit: all.size ? scene.tokens.filter((token) => !!unitOf(token)) : [],
  };
  const rows = [...all]
    .filter(([, { kind }]) => kind)
    .map(([row, given], at) => ({
      label: t("Objective.numbered", { number: at + 1 }),
      entry: entryName(row, "kind"),
      controls: controlsOf(row, { ...BLANK_OBJECTIVE, ...given }, lists),
    }));
  return {
    rows,
    nextEntry: entryName(all.size, "kind"),
    isFull: rows.length >= MOST_OBJECTIVES,
    captives: switchControl("captives", t("Objective.captivesRule"), Boolean(known.captives)),
  };
}
