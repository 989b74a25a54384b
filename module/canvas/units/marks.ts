import { along, heading, type Point } from "../../rules/geometry/point.ts";
import { corners, rect, type Size } from "../../rules/geometry/rect.ts";
import { standing, type Unit } from "../../rules/unit/unit.ts";
import { GOLD, MAGIC, OBSIDIAN, PAPER } from "../drawing/palette.ts";
import { fill, line, outline, traced } from "../drawing/pen.ts";

const MOST_CRACKS = 7;

const FLAME = [0, -1, 0.3, -0.4, 0.5, -0.6, 0.6, 0.2, 0.3, 0.6, -0.3, 0.6, -0.6, 0.2, -0.45, -0.3];

/** melee.eligible: a pale frame round the base of a figure that will fight. */
export function drawFighter(pen: PIXI.Graphics, figure: Point, { width, depth }: Size): void {
  const base = corners(rect({ ...figure, facing: 0 }, { width: width - 0.1, depth: depth - 0.1 }));
  outline(pen, base, { color: PAPER, width: 0.06, alpha: 0.9 });
}

/** missileflight.effect: a star on the figure's base. */
export function drawEnchantment(pen: PIXI.Graphics, figure: Point, base: Size): void {
  const size = Math.min(base.width, base.depth);
  const centre = { x: figure.x + size * 0.2, y: figure.y - size * 0.2 };
  const star = Array.from({ length: 8 }, (_, corner) =>
    along(centre, heading(corner * 45), size * (corner % 2 ? 0.12 : 0.36)),
  );
  outline(pen, star, { color: OBSIDIAN, width: 0.07 });
  fill(pen, star, { color: MAGIC });
}

/** A building cracks as it takes hits, and shows flames while it burns. */
export function drawDamage(pen: PIXI.Graphics, building: Unit, { width, depth }: Size): void {
  const spot = (angle: number, out: number): Point => {
    const { x, y } = heading(angle);
    return { x: (x * out * width) / 2, y: (y * out * depth) / 2 };
  };
  const ruin = standing(building) ? building.wounds / building.profile.hits : 1;
  for (let crack = 0; crack < ruin * MOST_CRACKS; crack++) {
    const angle = crack * 137;
    const path = [1, 0.75, 0.55, 0.3].map((out, bend) => spot(angle + (bend % 2) * 16, out));
    line(pen, path, { color: OBSIDIAN, width: 0.08, alpha: 0.85 });
  }
  if (!building.burning || !standing(building)) return;
  const size = Math.max(0.45, Math.min(width, depth) * 0.28);
  for (const angle of [180, 60, 300]) {
    const at = spot(angle, 0.45);
    outline(pen, traced(FLAME, at, size), { color: "#7a1500", width: 0.1 });
    fill(pen, traced(FLAME, at, size), { color: "#ff6a1f" });
    fill(pen, traced(FLAME, { x: at.x, y: at.y + size * 0.22 }, size * 0.52), { color: GOLD });
  }
}
