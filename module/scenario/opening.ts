import { newBattle, type BattleState } from "../rules/battle/state.ts";
import { DEFAULT_RULES } from "../rules/house-rules/house-rules.ts";
import { ownOf } from "../rules/terrain/kinds.ts";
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

export function tableOf({ table }: Scenario): BattleState["table"] {
  return { x: table.width / 2, y: table.depth / 2, facing: 0, ...table };
}

/** A scenario at its deployment step, in English. `idOf` turns the file's keys into ids. */
export function openingOf(
  scenario: Scenario,
  compendium: Compendium,
  idOf: (key: string) => string = String,
): Opening {
  const { sides, turnLimit, firstShock } = scenario;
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
    table: tableOf(scenario),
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
    units: units.map((unit) => ({ ...unit, id: idOf(unit.id) })),
  };
  return { state, troops, warnings };
}
