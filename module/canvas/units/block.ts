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

const crowds = new Memo<PIXI.Container, PIXI.Container>();

/** All the blocks of a layer are drawn at once, so that a frame does not visit each. */
function crowdOn(layer: PIXI.Container): PIXI.Container {
  return crowds.get(layer, [], () => {
    const changing = { position: true, rotation: true, vertices: true };
    const crowd = new PIXI.ParticleContainer(1024, changing, 1024, true);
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

  /** At 0 it is not drawn. */
  show(alpha: number): void {
    const [body, edge] = [this.#body, this.#edge];
    [body.alpha, edge.alpha] = [alpha * this.#strength, alpha];
    if (!isStale(this, [body.alpha, body.tint, edge.tint])) return;
    // PIXI takes up a particle's colour only as it is added.
    if (alpha) crowdOn(this.layer).addChild(body, edge);
    else body.parent?.removeChild(body, edge);
  }

  destroy(): void {
    this.#body.destroy();
    this.#edge.destroy();
  }
}
