import { CONST } from "../client/constants.ts";
import { type World, WORLD_DOCUMENTS } from "../shared/world.ts";
import { WorldFile } from "./world-file.ts";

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

/** Nothing for a new file. */
function readWorld(file: WorldFile): World | undefined {
  try {
    const text = file.read();
    if (!text) return undefined;
    const world = JSON.parse(text) as World;
    const missing = WORLD_DOCUMENTS.find((name) => !Array.isArray(world[name]));
    if (missing) throw new Error(`it has no list of ${missing} documents`);
    return world;
  } catch (error) {
    file.release();
    const cause = (error as Error).message;
    throw new Error(
      `Cannot read the world in ${file.path}: ${cause}. Move it away to start afresh.`,
    );
  }
}

/** The world, and the file that it is kept in, if any. */
export class WorldStore {
  readonly world: World;
  #file: WorldFile | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isUnsaved = false;

  constructor(path?: string, world: World = emptyWorld()) {
    this.#file = path === undefined ? undefined : new WorldFile(path);
    this.world = (this.#file && readWorld(this.#file)) ?? world;
  }

  /** Throws if a change could not be kept. A save that has failed is first tried again. */
  checkWritable(): void {
    if (!this.#timer) this.#save();
    this.#file?.checkWritable();
  }

  changed(): void {
    if (!this.#file) return;
    this.#isUnsaved = true;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      try {
        this.#save();
      } catch (error) {
        console.error(`${(error as Error).message} Changes are refused until that is put right.`);
      }
    }, SAVE_DELAY_MILLISECONDS);
  }

  #save(): void {
    if (this.#isUnsaved) this.#file?.write(JSON.stringify(this.world));
    this.#isUnsaved = false;
  }

  /** Throws if the last changes cannot be saved. */
  close(): void {
    clearTimeout(this.#timer);
    try {
      this.#save();
    } finally {
      this.#file?.release();
      this.#file = undefined;
    }
  }
}
