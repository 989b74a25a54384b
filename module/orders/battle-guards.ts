import { t } from "../i18n.ts";
import { battleOf, isBattle } from "./battles.ts";
import { storedValue } from "./documents.ts";
import { inform, warn } from "./notify.ts";

/** Foundry moves or resizes tokens when these change, and every Undo holds places in pixels. */
const GEOMETRY = ["width", "height", "padding", "grid.size"];

/** A form sends every field, changed or not. */
function alters(document: { _source: object }, changes: object, paths: string[]): boolean {
  return paths.some((path) => {
    const value = foundry.utils.getProperty(changes, path);
    return value !== undefined && value !== storedValue(document, path);
  });
}

/** Foundry lays a scene of hexagons out otherwise than one of squares, or with no grid. */
function reshapes(scene: SceneDoc, changes: object): boolean {
  const types = [scene.grid.type, foundry.utils.getProperty(changes, "grid.type")];
  const hasHexagons = types.some((type) => Number(type) > CONST.GRID_TYPES.SQUARE);
  return alters(scene, changes, hasHexagons ? [...GEOMETRY, "grid.type"] : GEOMETRY);
}

/** Refuses the changes, from Foundry's own controls or a module's, that would derail a battle. */
export function guardBattles(): void {
  Hooks.on("preUpdateScene", (scene, changes) => {
    if (!battleOf(scene) || !reshapes(scene, changes)) return true;
    warn(t("Guard.grid"));
    return false;
  });

  // Once it has a round, Foundry marks a combatant's turn and measures every move against it.
  Hooks.on("preUpdateCombat", (combat, changes) => {
    if (!isBattle(combat) || !alters(combat, changes, ["round", "turn"])) return true;
    inform(t("Guard.rounds"));
    return false;
  });
}
