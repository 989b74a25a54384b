import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { CONST } from "../client/constants.ts";
import { type World, WORLD_DOCUMENTS } from "../shared/world.ts";

const { GAMEMASTER, PLAYER } = CONST.USER_ROLES;
const SAVE_DELAY_MILLISECONDS = 250;

/** By the word that `?user=` takes. */
export const USERS = {
  gm: { _id: "gamemaster000001", name: "Gamemaster", role: GAMEMASTER, color: "#cc8f28" },
  gm2: { _id: "gamemaster000002", name: "Second GM", role: GAMEMASTER, color: "#9a6fd0" },
  player: { _id: "player0000000001", name: "Player 1", role: PLAYER, color: "#28a3cc" },
  player2: { _id: "player0000000002", name: "Player 2", role: PLAYER, color: "#cc4f4f" },
};

function emptyWorld(): World {
  const lists = Object.fromEntries(WORLD_DOCUMENTS.map((name) => [name, []]));
  return { ...lists, User: structuredClone(Object.values(USERS)) };
}

function readWorld(file: string): World {
  try {
    const world = JSON.parse(readFileSync(file, "utf8")) as World;
    const missing = WORLD_DOCUMENTS.find((name) => !Array.isArray(world[name]));
    if (missing) throw new Error(`it has no list of ${missing} documents`);
    return world;
  } catch (error) {
    const cause = (error as Error).message;
    throw new Error(`Cannot read the world in ${file}: ${cause}. Move it away to start afresh.`);
  }
}

/** The world, and the file that it is kept in, if any. */
export class WorldStore {
  readonly world: World;
  readonly #file: string | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(file?: string, world: World = emptyWorld()) {
    this.#file = file;
    this.world = file && existsSync(file) ? readWorld(file) : world;
  }

  changed(): void {
    if (this.#file) this.#timer ??= setTimeout(() => this.save(), SAVE_DELAY_MILLISECONDS);
  }

  /** Writes beside the file and renames, so that a crash never leaves half a world. */
  save(): void {
    if (!this.#file || !this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    mkdirSync(dirname(this.#file), { recursive: true });
    writeFileSync(`${this.#file}.new`, JSON.stringify(this.world));
    renameSync(`${this.#file}.new`, this.#file);
  }
}
