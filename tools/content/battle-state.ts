import { contentId } from "../../module/content/content-id.ts";
import { newBattle, type BattleState } from "../../module/rules/battle/state.ts";
import { DEFAULT_RULES } from "../../module/rules/house-rules/house-rules.ts";
import type { SideId } from "../../module/rules/unit/record.ts";
import { piecesOf } from "./forces.ts";
import { outlineOf } from "./outline.ts";
import { scenarioSources, tableOf, type ScenarioSource } from "./scenario-source.ts";

export function battleStateOf(source: ScenarioSource): BattleState {
  const { sides, turnLimit, firstShock = false } = source;
  const ground = Object.entries(source.ground);
  const zoneOf = (side: SideId): string[] =>
    ground.filter(([, { zone }]) => zone === side).map(([key]) => contentId(key));
  return {
    battle: newBattle({
      sides: { a: { ...sides.a, name: sides.a.name.en }, b: { ...sides.b, name: sides.b.name.en } },
      turnLimit,
      firstShock,
      groundToHold: ground.filter(([, { hold }]) => hold).map(([key]) => contentId(key)),
      zones: { a: zoneOf("a"), b: zoneOf("b") },
    }),
    rules: DEFAULT_RULES,
    table: tableOf(source),
    ground: ground.map(([key, { name, terrain = null, outline }]) => {
      return { id: contentId(key), name: name.en, terrain, rings: [outlineOf(outline)] };
    }),
    areas: [],
    units: piecesOf(source).map(({ unit }) => unit),
  };
}

/** A scenario at its deployment step, in English, with the ids that its scene has. */
export function scenarioState(key: string): BattleState {
  const source = scenarioSources().find((other) => other.key === key);
  if (!source) throw new Error(`"${key}" is not in packs/scenarios`);
  return battleStateOf(source);
}
