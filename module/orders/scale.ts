import type { BattleState } from "../rules/battle/state.ts";
import type { Point } from "../rules/geometry/point.ts";
import { SYSTEM_ID } from "../system.ts";
import { battleModelOf, battleOf } from "./battles.ts";
import { storedValue } from "./documents.ts";
import { inchesBySquare } from "./grid-units.ts";

const CORRECTION_PATH = `flags.${SYSTEM_ID}.scale`;

/** The GM's own reading of a grid. It lapses when the grid's distance or units change. */
interface Correction {
  distance: number;
  units: string;
  squareInches: number;
}

export interface Scale {
  /** The length of one grid space. */
  squareInches: number;
  pixelsPerInch: number;
  table: BattleState["table"];
  toInches(pixels: Point): Point;
  toPixels(inches: Point): Point;
}

function squareInchesOf(scene: SceneDoc): number {
  const { distance, units } = scene.grid;
  const combat = battleOf(scene);
  const ofBattle = combat && battleModelOf(combat).squareInches;
  if (ofBattle) return ofBattle;
  const correction = storedValue<Correction>(scene, CORRECTION_PATH);
  const holds = correction?.distance === distance && correction.units === units;
  return holds ? correction.squareInches : inchesBySquare({ distance, units });
}

export async function correctScale(scene: SceneDoc, squareInches: number): Promise<void> {
  const { distance, units } = scene.grid;
  const correction: Correction = { distance, units, squareInches };
  await scene.update({ [CORRECTION_PATH]: correction } as object);
}

/** Inches count from the corner of the scene's map, whichever scene is being viewed. */
export function scaleOf(scene: SceneDoc): Scale {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const squareInches = squareInchesOf(scene);
  const pixelsPerInch = scene.grid.size / squareInches;
  const [width, depth] = [sceneWidth / pixelsPerInch, sceneHeight / pixelsPerInch];
  return {
    squareInches,
    pixelsPerInch,
    table: { x: width / 2, y: depth / 2, facing: 0, width, depth },
    toInches: ({ x, y }) => ({ x: (x - sceneX) / pixelsPerInch, y: (y - sceneY) / pixelsPerInch }),
    toPixels: ({ x, y }) => ({ x: sceneX + x * pixelsPerInch, y: sceneY + y * pixelsPerInch }),
  };
}
