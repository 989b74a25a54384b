import { t } from "../../i18n.ts";
import { groundOf } from "../../orders/regions.ts";
import { LOOKS } from "../../painter/looks.ts";
import { paintPiece, tintOf } from "../../painter/paint-piece.ts";
import { pictureOf, svgAddress } from "../../painter/paint-table.ts";
import { pieceOf } from "../../painter/pieces.ts";
import { strokeOutline, type Stroke } from "../../painter/strokes.ts";
import { TERRAINS, type Ground, type Terrain } from "../../rules/battle/state.ts";

/** A kind of terrain that the palette offers. */
export interface Swatch extends Pick<Ground, "own"> {
  key: string;
  name: string;
  terrain: Terrain;
  color: string;
  picture: string;
  /** How it is usually drawn, and how wide, in inches, if as a line. */
  stroke: Stroke;
  width: number;
}

const LINES: Partial<Record<Terrain, Pick<Swatch, "stroke" | "width">>> = {
  road: { stroke: "trail", width: 2 },
  ford: { stroke: "line", width: 6 },
  bridge: { stroke: "line", width: 4 },
  lowWall: { stroke: "line", width: 0.5 },
  rampart: { stroke: "line", width: 2 },
  gate: { stroke: "line", width: 4 },
};

const FRAME = { x: 0, y: 0, width: 4.8, depth: 3 };

function swatchOf(terrain: Terrain, own?: Ground["own"]): Swatch {
  const usual = LINES[terrain] ?? { stroke: "area", width: 3 };
  const [left, right] = [0.2, FRAME.width - 0.2].map((x) => ({ x, y: FRAME.depth / 2 }));
  const ring = strokeOutline("line", [left, right], Math.min(usual.width, FRAME.depth - 0.4));
  const piece = pieceOf({ rings: [ring], terrain, own });
  // The sample is square, but a hill's swatch should not show a terrace.
  const paint = paintPiece({ ...piece, look: terrain });
  return {
    key: own?.name ? `own:${own.name}` : terrain,
    name: own?.name ?? t(`Terrain.${terrain}`),
    terrain,
    own,
    color: tintOf(piece) ?? LOOKS[terrain].fill,
    picture: svgAddress(pictureOf(paint, FRAME, 24)),
    ...usual,
  };
}

/** The built-in kinds, then the GM's own from every scene. Of two with one name, this scene's counts. */
export function swatchesFor(scene: SceneDoc): Swatch[] {
  const named = [...game.scenes!, scene]
    .flatMap((each) => groundOf(each))
    .filter(({ own }) => own?.name);
  const kinds = new Map(named.map((ground) => [ground.own!.name, ground]));
  return [
    ...TERRAINS.map((terrain) => swatchOf(terrain)),
    ...[...kinds.values()].map(({ terrain, own }) => swatchOf(terrain!, own)),
  ];
}
