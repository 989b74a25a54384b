import type { Battle, Ground } from "../rules/battle/state.ts";
import type { Piece } from "./paint-piece.ts";

/** Ground that only counts for victory is paved, so that it cannot be taken for terrain. */
export function pieceOf({ rings, terrain }: Ground): Piece {
  return { rings, look: terrain ?? "paving" };
}

/** All but the ground that is only a deployment zone. */
export function paintedGround(ground: readonly Ground[], zones?: Battle["zones"]): Ground[] {
  return ground.filter(
    ({ id, terrain }) => terrain || !(zones?.a.includes(id) || zones?.b.includes(id)),
  );
}
