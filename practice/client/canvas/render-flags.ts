import { refreshSoon } from "./painter.ts";

export type FlagRules = Record<string, { propagate?: string[]; alias?: boolean }>;
export type Flags = Record<string, boolean>;

/** What an object has to refresh before the next frame. */
export class RenderFlags {
  #raised = new Set<string>();

  constructor(
    private readonly rules: FlagRules,
    private readonly object: { applyRenderFlags(): void },
  ) {}

  get size(): number {
    return this.#raised.size;
  }

  has(flag: string): boolean {
    return this.#raised.has(flag);
  }

  set(flags: Flags): void {
    for (const [flag, raised] of Object.entries(flags)) {
      if (!(flag in this.rules)) throw new Error(`"${flag}" is not a render flag.`);
      if (raised) this.#raise(flag);
    }
    refreshSoon(this.object);
  }

  #raise(flag: string): void {
    const { alias, propagate = [] } = this.rules[flag];
    if (!alias) this.#raised.add(flag);
    for (const next of propagate) this.#raise(next);
  }

  clear(): Flags {
    const flags = Object.fromEntries([...this.#raised].map((flag) => [flag, true]));
    this.#raised.clear();
    return flags;
  }
}
