const MOST_IDLE = 100;

/** Textures that are shared by key, and destroyed some time after their last user has gone. */
export class TexturePool {
  readonly #entries = new Map<string, { texture: PIXI.Texture; users: number }>();
  /** Oldest first. */
  readonly #idle = new Set<string>();

  take(key: string, paint: () => PIXI.Texture): PIXI.Texture {
    const entry = this.#entries.get(key) ?? { texture: paint(), users: 0 };
    this.#entries.set(key, entry);
    this.#idle.delete(key);
    entry.users++;
    return entry.texture;
  }

  release(key: string): void {
    if (--this.#entries.get(key)!.users === 0) this.#idle.add(key);
    if (this.#idle.size <= MOST_IDLE) return;
    const [oldest] = this.#idle;
    this.#entries.get(oldest)!.texture.destroy(true);
    this.#entries.delete(oldest);
    this.#idle.delete(oldest);
  }
}
