import { groundOf, regionShape } from "../../orders/regions.ts";
import { inPaintingOrder } from "../../painter/paint-piece.ts";
import { pieceOf } from "../../painter/pieces.ts";
import { insideOf } from "../../painter/scatter.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { ringsContain } from "../../rules/geometry/shape.ts";
import type { Swatch } from "./swatches.ts";

/** Takes an edit back. */
export type Undo = () => Promise<unknown>;

/** A hill that is drawn wholly on others stands a level above them. */
function stackedOn(scene: SceneDoc, ring: readonly Point[]): { height?: number } {
  const levels = groundOf(scene)
    .filter(({ terrain, rings }) => {
      const isInside = terrain === "hill" && insideOf(rings);
      return isInside && ring.every((corner) => isInside(corner));
    })
    .map((ground) => pieceOf(ground).level);
  if (!levels.length) return {};
  return { height: Math.max(...levels) + 1 };
}

export async function layTerrain(
  scene: SceneDoc,
  { name, terrain, own, color }: Swatch,
  ring: readonly Point[],
): Promise<Undo> {
  const system = { terrain, ...(own ?? (terrain === "hill" && stackedOn(scene, ring))) };
  const data = {
    _id: foundry.utils.randomID(),
    name,
    color,
    visibility: CONST.REGION_VISIBILITY.LAYER,
    shapes: [regionShape(scene, { type: "polygon", points: [...ring] })],
    behaviors: [{ type: "terrain", system }],
  };
  await scene.createEmbeddedDocuments("Region", [data as never], { keepId: true });
  return async () => scene.regions.get(data._id)?.delete();
}

export async function eraseTerrain(region: RegionDoc): Promise<Undo> {
  const [scene, data] = [region.parent!, region.toObject()];
  await region.delete();
  return async () =>
    scene.regions.has(data._id!) ||
    scene.createEmbeddedDocuments("Region", [data as never], { keepId: true });
}

/** The Region of the terrain that shows at a point. */
export function terrainAt(scene: SceneDoc, point: Point): RegionDoc | undefined {
  const pieces = groundOf(scene).map((ground) => ({ id: ground.id, ...pieceOf(ground) }));
  const top = inPaintingOrder(pieces).findLast(({ rings }) => ringsContain(rings, point));
  return top && scene.regions.get(top.id);
}
