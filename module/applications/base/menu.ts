import { SYSTEM_ID } from "../../system.ts";

interface Menu {
  /** Its `title`, `open` and `menuHint` are under this key of `MAZTICA`. */
  strings: string;
  icon: string;
  /** For GMs only. */
  restricted: boolean;
  open: () => Promise<unknown>;
}

/** A button in Foundry's settings. It must name a class at start-up, so this one only calls `open`. */
export function registerMenu(key: string, { strings, open, ...options }: Menu): void {
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  game.settings!.registerMenu(SYSTEM_ID, key, {
    name: `MAZTICA.${strings}.title`,
    label: `MAZTICA.${strings}.open`,
    hint: `MAZTICA.${strings}.menuHint`,
    type: Opener,
    ...options,
  });
}
