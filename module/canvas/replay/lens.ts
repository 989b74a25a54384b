import type { Point } from "../../rules/geometry/point.ts";
import type { Size } from "../../rules/geometry/rect.ts";

/** The closest view, unless the whole table is seen closer still. */
const MOST_PIXELS_PER_INCH = 80;

/** The part of a table that a window shows. */
export interface Frame {
  /** Pixels to the inch. */
  scale: number;
  /** The place on the table at the picture's top left. */
  corner: Point;
  /** The picture's size, in pixels. */
  width: number;
  height: number;
}

function within(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Zooms and pans over a table, and never leaves it. `room` is the window's size, in pixels. */
export class Lens {
  /** 1 shows the whole table. */
  #zoom = 1;
  #centre: Point = { x: 0, y: 0 };

  frame(table: Size, room: Size): Frame {
    const whole = Math.min(room.width / table.width, room.depth / table.depth);
    this.#zoom = within(this.#zoom, 1, MOST_PIXELS_PER_INCH / whole);
    const scale = whole * this.#zoom;
    const across = Math.min(table.width, room.width / scale || 0);
    const down = Math.min(table.depth, room.depth / scale || 0);
    const corner = {
      x: within(this.#centre.x - across / 2, 0, table.width - across),
      y: within(this.#centre.y - down / 2, 0, table.depth - down),
    };
    this.#centre = { x: corner.x + across / 2, y: corner.y + down / 2 };
    return { scale, corner, width: Math.round(across * scale), height: Math.round(down * scale) };
  }

  /** The place `about`, or else the middle, stays where it is in the window. */
  zoom(table: Size, room: Size, times: number, about?: Point): void {
    const before = this.frame(table, room).scale;
    const centre = this.#centre;
    this.#zoom *= times;
    const kept = before / this.frame(table, room).scale;
    const { x, y } = about ?? centre;
    this.#centre = { x: x + (centre.x - x) * kept, y: y + (centre.y - y) * kept };
  }

  pan({ x, y }: Point): void {
    this.#centre = { x: this.#centre.x + x, y: this.#centre.y + y };
  }
}
