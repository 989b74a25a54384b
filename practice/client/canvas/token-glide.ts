import { canvas } from "./canvas.ts";
import { animate } from "./painter.ts";
import type { Token } from "./token.ts";

/** A second's worth, unless an update says otherwise. */
const SPEED = { spaces: 6, degrees: 360 };

export interface GlideOptions {
  animate?: boolean;
  animation?: { duration?: number };
  pan?: boolean;
}

type Pose = Pick<Token["document"], "x" | "y" | "rotation">;

const poseOf = (source: object): Pose => {
  const { x, y, rotation } = source as Pose;
  return { x, y, rotation };
};

/** Animates a move. Meanwhile, as in Foundry, the document's prepared position lags its source. */
export class TokenGlide {
  running: Promise<void> | null = null;
  #shown: Pose;

  constructor(private readonly token: Token) {
    this.#shown = poseOf(token.document);
  }

  follow({ animate: animated = true, animation, pan = true }: GlideOptions): void {
    const from = this.#shown;
    const to = poseOf(this.token.document._source);
    const turn = ((to.rotation - from.rotation + 540) % 360) - 180;
    if (!this.running && from.x === to.x && from.y === to.y && turn === 0) return;
    this.running = null;
    const spaces = Math.hypot(to.x - from.x, to.y - from.y) / canvas.grid.size;
    if (spaces && pan && this.token.controlled) this.#keepInView(to);
    if (!animated || document.hidden) return this.#show(to);

    this.#show(from);
    const seconds = Math.max(spaces / SPEED.spaces, Math.abs(turn) / SPEED.degrees);
    const glide = animate(animation?.duration ?? seconds * 1000, (done) => {
      if (this.running !== glide || this.token.destroyed) return false;
      const between = (a: number, change: number): number => a + change * done;
      const x = between(from.x, to.x - from.x);
      const y = between(from.y, to.y - from.y);
      this.#show(done < 1 ? { x, y, rotation: between(from.rotation, turn) } : to);
      if (done === 1) this.running = null;
      return true;
    });
    this.running = glide;
  }

  #keepInView(to: Pose): void {
    const centre = { x: to.x + this.token.w / 2, y: to.y + this.token.h / 2 };
    const { x, y } = canvas.clientCoordinatesFromCanvas(centre);
    if (!canvas.app.screen.contains(x, y)) void canvas.animatePan(centre);
  }

  #show(pose: Pose): void {
    const refreshRotation = pose.rotation !== this.#shown.rotation;
    this.#shown = pose;
    Object.assign(this.token.document, pose);
    this.token.renderFlags.set({ refreshPosition: true, refreshRotation });
  }
}
