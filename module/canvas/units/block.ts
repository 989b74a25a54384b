import { isStale, Memo } from "../../orders/memo.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { layoutOf } from "../../rules/unit/footprint.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { DOTS } from "../drawing/dots.ts";
import { liveryOf } from "../drawing/palette.ts";
import { setDown } from "../drawing/pen.ts";
import { newStamp } from "../drawing/stamps.ts";

const ALPHAS = { good: 1, shaken: 0.7, routed: 0.4 };

/** Inches. */
const EDGE = 0.4;

/** As high as troops on the ground. */
const Z_INDEX = 1;

/** Sprites to a buffer of the graphics card. A change sends its own buffer again, and those after it. */
const BATCH = 256;

const crowds = new Memo<PIXI.Container, PIXI.Container>();

/** All the blocks of a layer are drawn at once, so that a frame does not visit each. */
function crowdOn(layer: PIXI.Container): PIXI.Container {
  return crowds.get(layer, [], () => {
    const crowd = new PIXI.ParticleContainer(BATCH, { position: false }, BATCH, true);
    return layer.addChild(Object.assign(crowd, { zIndex: Z_INDEX }));
  });
}

/** A unit from far off: a block of its side's colour, with a pale front edge. */
export class Block {
  readonly #body = newStamp("slab");
  readonly #edge = newStamp("slab");
  #strength = 1;

  constructor(readonly layer: PIXI.Container) {}

  paint(unit: Unit, front: string): void {
    const { width, depth } = layoutOf(unit);
    const size = (inches: number): object => ({ width: width * DOTS, height: inches * DOTS });
    Object.assign(this.#body, size(depth), { tint: liveryOf(unit.side).main });
    Object.assign(this.#edge, size(EDGE), { tint: front });
    this.#edge.anchor.y = 1 - depth / 2 / EDGE;
    this.#strength = ALPHAS[unit.morale];
  }

  place(centre: Point, facing: number): void {
    for (const sprite of [this.#body, this.#edge]) {
      setDown(sprite, centre);
      sprite.angle = facing;
    }
  }

  /** Shows it as last painted and placed. At 0 it is not drawn. */
  show(alpha: number): void {
    const [body, edge] = [this.#body, this.#edge];
    [body.alpha, edge.alpha] = [alpha * this.#strength, alpha];
    const { x, y, angle, width, height, tint } = body;
    if (!isStale(this, [x, y, angle, width, height, tint, body.alpha, edge.tint])) return;
    // PIXI takes up a particle only as it is added, so a frame sends nothing while all stand still.
    if (alpha) crowdOn(this.layer).addChild(body, edge);
    else body.parent?.removeChild(body, edge);
  }

  destroy(): void {
    this.#body.destroy();
    this.#edge.destroy();
  }
}
