import {
  accessSync,
  appendFileSync,
  constants,
  mkdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import { lockSync } from "proper-lockfile";
import writeFile from "write-file-atomic";

/** A table that was killed leaves its lock behind, which is ignored after this long. */
const STALE_LOCK_SECONDS = 10;

/** The file that a world is kept in. One table has it at a time, until it calls `release`. */
export class WorldFile {
  readonly #unlock: () => void;
  /** Where the path leads, so that a link stays a link and shares its target's lock. */
  readonly #target: string;
  #lockLost: Error | undefined;

  constructor(readonly path: string) {
    try {
      if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
        throw new Error("it is not a file");
      }
      mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, "");
      this.#target = realpathSync(path);
      this.#unlock = lockSync(this.#target, {
        stale: STALE_LOCK_SECONDS * 1000,
        onCompromised: () => (this.#lockLost = new Error("another program has removed its lock")),
      });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw this.#unwritable(error);
      throw new Error(
        `Another practice table is using ${path}. Stop it, or choose another file with --world. ` +
          `If it was killed, try again in ${STALE_LOCK_SECONDS} seconds.`,
      );
    }
  }

  #unwritable(cause: unknown): Error {
    return new Error(`Cannot keep the world in ${this.path}: ${(cause as Error).message}.`);
  }

  /** Blank for a new file. */
  read(): string {
    return readFileSync(this.#target, "utf8");
  }

  checkWritable(): void {
    try {
      if (this.#lockLost) throw this.#lockLost;
      for (const path of [this.#target, dirname(this.#target)]) accessSync(path, constants.W_OK);
    } catch (error) {
      throw this.#unwritable(error);
    }
  }

  /** A crash never leaves half a world. */
  write(text: string): void {
    this.checkWritable();
    try {
      writeFile.sync(this.#target, text);
    } catch (error) {
      throw this.#unwritable(error);
    }
  }

  release(): void {
    if (!this.#lockLost) this.#unlock();
  }
}
