import { corners, type Rect } from "../../rules/geometry/rect.ts";
import { DOTS } from "./dots.ts";

/** PIXI draws a mesh of under 100 corners in the same batch as the sprites about it. */
const COPIES_IN_A_MESH = 24;

/** In the order of `corners`: at facing 0 a picture's foot is its front. */
const UVS = [1, 1, 0, 1, 0, 0, 1, 0];
const TRIANGLES = [0, 1, 2, 0, 2, 3];

/** A picture on each of many rectangles. A frame costs PIXI far less than with a sprite for each. */
export function copiesOf(
  picture: PIXI.Texture,
  boxes: readonly Rect[],
  { color = "#ffffff", alpha = 1 }: { color?: string; alpha?: number },
): PIXI.Mesh[] {
  const material = Object.assign(new PIXI.MeshMaterial(picture), { tint: color });
  return Array.from({ length: Math.ceil(boxes.length / COPIES_IN_A_MESH) }, (_, nth) => {
    const part = boxes.slice(nth * COPIES_IN_A_MESH, (nth + 1) * COPIES_IN_A_MESH);
    const vertices = new Float32Array(8 * part.length);
    const uvs = vertices.map((_, at) => UVS[at % 8]);
    const indices = new Uint16Array(6 * part.length).map(
      (_, at) => 4 * Math.floor(at / 6) + TRIANGLES[at % 6],
    );
    part.flatMap(corners).forEach(({ x, y }, at) => vertices.set([x * DOTS, y * DOTS], 2 * at));
    const geometry = new PIXI.MeshGeometry(vertices as never, uvs as never, indices as never);
    return Object.assign(new PIXI.Mesh(geometry, material), { alpha });
  });
}
