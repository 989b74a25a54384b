import { animate } from "./painter.ts";
import type { Token } from "./token.ts";

const DURATION_MS = 250;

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

  follow(animated: boolean): void {
    const from = this.#shown;
    const to = poseOf(this.token.document._source);
    const turn = ((to.rotation - from.rotation + 540) % 360) - 180;
    if (!this.running && from.x === to.x && from.y === to.y && turn === 0) return;
    this.running = null;
    if (!animated || document.hidden) return this.#show(to);

    this.#show(from);
    const glide = animate(DURATION_MS, (done) => {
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

  #show(pose: Pose): void {
    const refreshRotation = pose.rotation !== this.#shown.rotation;
    this.#shown = pose;
    Object.assign(this.token.document, pose);
    this.token.renderFlags.set({ refreshPosition: true, refreshRotation });
  }
}
