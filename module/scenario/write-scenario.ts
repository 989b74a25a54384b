import { Document, isScalar, isSeq, visit } from "yaml";
import type { LocalizedText } from "../content/catalogue.ts";
import { keyOfContent } from "../content/content-id.ts";
import type { RosterEntry } from "../rules/army/roster-entry.ts";
import type { BattleState, Ground } from "../rules/battle/state.ts";
import { group, type Field } from "../rules/fields/field.ts";
import type { Point } from "../rules/geometry/point.ts";
import { briefOf } from "../rules/objective/objective.ts";
import { postingOf } from "../rules/turn/postings.ts";
import { isTroop, profileFields, PROFILE_FIELDS } from "../rules/unit/profile.ts";
import { SIDE_IDS } from "../rules/unit/record.ts";
import { standing, type Unit } from "../rules/unit/unit.ts";
import type { Place } from "./outline.ts";
import { SCENARIO_FORMAT, scenarioSchema, type Scenario } from "./schema.ts";
import { CONDITION_FIELDS, TROOP_FIELDS } from "./troop-fields.ts";

type Data = Record<string, unknown>;

/** What a file says that the rules do not know. */
interface Extras extends Partial<Pick<Scenario, "summary" | "briefing" | "scenery" | "picture">> {
  name: string;
  entryOf(unit: Unit): RosterEntry;
  /** A name in every language. */
  translate(name: string): LocalizedText;
}

/** Without the keys that a reader would fill in by itself. */
function withoutBlanks(field: Field, value: unknown): unknown {
  if (field.type === "list") return (value as unknown[]).map((it) => withoutBlanks(field.item, it));
  if (field.type !== "group" || !value) return value;
  const given = Object.entries(field.fields).flatMap(([key, each]) => {
    const own = (value as Data)[key] ?? each.blank;
    const isBlank = JSON.stringify(own) === JSON.stringify(each.blank);
    return isBlank ? [] : [[key, withoutBlanks(each, own)]];
  });
  return Object.fromEntries(given);
}

function rounded(value: number, places: number): number {
  return Number(value.toFixed(places));
}

function groundOf({ id, terrain, own, rings }: Ground, { battle }: BattleState): Data {
  const zones = SIDE_IDS.filter((side) => battle.zones[side].includes(id));
  const corner = ({ x, y }: Point): Place => [rounded(x, 4), rounded(y, 4)];
  return {
    terrain,
    own,
    hold: battle.groundToHold.includes(id),
    zone: zones.length > 1 ? "both" : zones[0],
    rings: rings.map((ring) => ring.map(corner)),
  };
}

function unitOf(unit: Unit, { table }: BattleState): Data {
  const within = (value: number, most: number): number =>
    Math.min(Math.max(0, rounded(value, 9)), most);
  return {
    side: unit.side,
    command: unit.command,
    at: [within(unit.x, table.width), within(unit.y, table.depth)],
    facing: rounded(unit.facing, 9),
    ...(isTroop(unit.profile) && {
      frontage: Math.min(unit.frontage, unit.profile.figures),
      formation: unit.formation,
    }),
    form: unit.form === "animal" && unit.form,
    arrives: unit.presence === "reserve" && unit.arrives,
    status: withoutBlanks(group(CONDITION_FIELDS), unit),
  };
}

function troopOf(entry: RosterEntry): Data {
  const stored = profileFields(entry.kind);
  const fields = Object.entries(TROOP_FIELDS).filter(
    ([key]) => key in stored || !(key in PROFILE_FIELDS),
  );
  return withoutBlanks(group(Object.fromEntries(fields)), entry) as Data;
}

/** Leaves out each key that says nothing. */
function brief(data: Data): Data {
  const says = (value: unknown): boolean =>
    value === 0 || (!!value && (typeof value !== "object" || Object.keys(value).length > 0));
  return Object.fromEntries(Object.entries(data).filter(([, value]) => says(value)));
}

function plain(text: LocalizedText | null | undefined): LocalizedText | string | undefined {
  return text && text.en !== text.cn ? text : text?.en;
}

/** The data of a file that opens as this battle stands, from its deployment step. */
export function scenarioFileOf(state: BattleState, extras: Extras): Data {
  const { battle, table } = state;
  const { briefing, scenery, picture } = extras;
  const named = (name: string): unknown => plain(extras.translate(name));
  const units = state.units.filter((unit) => standing(unit) && unit.presence !== "fled");
  const ground = state.ground.filter(({ rings }) => rings.length);
  const ids = new Set([...units, ...ground].map(({ id }) => id));
  const troops = new Map<string, [key: string, troop: Data]>();
  const troopKey = (unit: Unit): string => {
    const troop = { name: named(unit.name), ...troopOf(extras.entryOf(unit)) };
    const text = JSON.stringify(troop);
    if (!troops.has(text)) troops.set(text, [`troop${troops.size + 1}`, troop]);
    return troops.get(text)![0];
  };
  const unitData = units.map((unit) => {
    const { inside, joins } = postingOf(unit, units);
    return brief({
      id: keyOfContent(unit.id),
      troop: troopKey(unit),
      ...unitOf(unit, state),
      inside: inside && keyOfContent(inside),
      joins: joins && keyOfContent(joins),
    });
  });
  const terms = Object.entries(battle).filter(
    ([key, value]) => key in scenarioSchema.entries && typeof value !== "object",
  );
  return brief({
    format: SCENARIO_FORMAT,
    name: named(extras.name),
    summary: plain(extras.summary),
    table: { width: table.width, depth: table.depth },
    ...Object.fromEntries(terms),
    sides: Object.fromEntries(
      SIDE_IDS.map((id) => [id, { ...battle.sides[id], name: named(battle.sides[id].name) }]),
    ),
    commands: Object.fromEntries(
      battle.commands.map(({ id, name, ...rest }) => [id, brief({ name: named(name), ...rest })]),
    ),
    briefing: brief({
      story: plain(briefing?.story),
      a: plain(briefing?.a),
      b: plain(briefing?.b),
    }),
    // One whose unit is gone can no longer be scored.
    objectives: battle.objectives
      .filter(({ unit, ground }) => [unit, ground].every((id) => !id || ids.has(id)))
      .map(({ unit, ground, ...rest }) =>
        briefOf({
          ...rest,
          unit: unit && keyOfContent(unit),
          ground: ground && keyOfContent(ground),
        }),
      ),
    units: unitData,
    troops: Object.fromEntries(troops.values()),
    ground: Object.fromEntries(
      ground.map((it) => [
        keyOfContent(it.id),
        brief({ name: named(it.name), ...groundOf(it, state) }),
      ]),
    ),
    scenery: brief({ ...scenery }),
    picture,
  });
}

/** As YAML, with each list of numbers or of places on one line. */
export function scenarioText(file: Data): string {
  const document = new Document(file, { aliasDuplicateObjects: false });
  const isFlat = (node: unknown): boolean => isSeq(node) && node.items.every(isScalar);
  visit(document, {
    Seq(_key, node) {
      node.flow = isFlat(node) || node.items.every(isFlat);
      return node.flow ? visit.SKIP : undefined;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
