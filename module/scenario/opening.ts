import { newBattle, type BattleState } from "../rules/battle/state.ts";
import type { Size } from "../rules/geometry/rect.ts";
import { DEFAULT_RULES } from "../rules/house-rules/house-rules.ts";
import { ownOf } from "../rules/terrain/kinds.ts";
import { post } from "../rules/turn/postings.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { isPicture } from "../spreadsheets/notation.ts";
import { commandsIn } from "./commands.ts";
import { forcesOf, type Compendium, type Troop } from "./forces.ts";
import { objectivesIn } from "./objectives.ts";
import { outlineOf, pointOf } from "./outline.ts";
import { ScenarioError } from "./scenario-error.ts";
import type { Scenario } from "./schema.ts";

export interface Opening {
  state: BattleState;
  /** Each unit's troop. */
  troops: Troop[];
  warnings: ScenarioError[];
}

export function tableOf(size: Size): BattleState["table"] {
  return { x: size.width / 2, y: size.depth / 2, facing: 0, ...size };
}

/** The units under their new ids, with garrisons indoors and heroes in their units. */
function posted(scenario: Scenario, units: Unit[], idOf: (key: string) => string): Unit[] {
  const placed = new Map(units.map((unit) => [idOf(unit.id), { ...unit, id: idOf(unit.id) }]));
  const ids = [...placed.keys()];
  for (const [at, { inside, joins }] of scenario.units.entries()) {
    const [building, host] = [inside, joins].map((key) => (key ? idOf(key) : undefined));
    if (post(placed, ids[at], { inside: building, joins: host })) continue;
    if (joins) throw new ScenarioError(`units[${at}].joins`, "cannotJoin", { value: joins });
    throw new ScenarioError(`units[${at}].inside`, "cannotEnter", { value: inside! });
  }
  return [...placed.values()];
}

/** A scenario at its deployment step, in English. `idOf` turns the file's keys into ids. */
export function openingOf(
  scenario: Scenario,
  compendium: Compendium,
  idOf: (key: string) => string = String,
): Opening {
  const { sides, turnLimit, firstShock, picture } = scenario;
  if (picture && !isPicture(picture))
    throw new ScenarioError("picture", "notPicture", { value: picture });
  const { units, troops, warnings } = forcesOf(scenario, compendium);
  const ground = Object.entries(scenario.ground).map(([key, it]) => ({
    ...it,
    key,
    id: idOf(key),
  }));
  const idsWhere = (test: (piece: (typeof ground)[number]) => boolean): string[] =>
    ground.filter(test).map(({ id }) => id);
  const state = {
    battle: newBattle({
      sides: { a: { ...sides.a, name: sides.a.name.en }, b: { ...sides.b, name: sides.b.name.en } },
      turnLimit,
      firstShock,
      light: scenario.light,
      commands: commandsIn(scenario),
      objectives: objectivesIn(scenario, units, idOf),
      captives: scenario.captives,
      groundToHold: idsWhere(({ hold }) => hold),
      zones: {
        a: idsWhere(({ zone }) => zone === "a" || zone === "both"),
        b: idsWhere(({ zone }) => zone === "b" || zone === "both"),
      },
    }),
    rules: DEFAULT_RULES,
    table: tableOf(scenario.table),
    ground: ground.map(({ id, key, name, terrain, own, outline, rings }) => {
      if (!outline === !rings) throw new ScenarioError(`ground.${key}`, "outlineOrRings");
      const kind = { terrain: terrain ?? null, ...ownOf(own) };
      return {
        id,
        name: name?.en ?? key,
        ...kind,
        rings: rings?.map((ring) => ring.map(pointOf)) ?? [outlineOf(outline!)],
      };
    }),
    areas: [],
    units: posted(scenario, units, idOf),
  };
  return { state, troops, warnings };
}
