import type { Battle, Ground } from "../rules/battle/state.ts";
import { DEFAULT_RULES } from "../rules/house-rules/house-rules.ts";
import { kindOf } from "../rules/terrain/kinds.ts";
import { isSquared } from "./grain.ts";
import type { Piece } from "./paint-piece.ts";

/**
 * Ground that only counts for victory is paved, so that it cannot be taken for terrain. A hill
 * with square corners is a terrace, as of a pyramid.
 */
export function pieceOf({ rings, terrain, own }: Omit<Ground, "id" | "name">): Piece {
  if (!terrain) return { rings, look: "paving", level: 0 };
  const look = terrain === "hill" && rings.every(isSquared) ? "terrace" : terrain;
  const { height } = kindOf(DEFAULT_RULES, { terrain, own });
  return { rings, look, level: height, color: own?.color };
}

/** All but the ground that is only a deployment zone. */
export function paintedGround(ground: readonly Ground[], zones?: Battle["zones"]): Ground[] {
  return ground.filter(
    ({ id, terrain }) => terrain || !(zones?.a.includes(id) || zones?.b.includes(id)),
  );
}
