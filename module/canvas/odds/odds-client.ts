import type { Board } from "../../rules/battle/board.ts";
import type { Odds } from "../../rules/odds/unit-odds.ts";
import type { OddsRequest, Prospect } from "../../workers/odds.ts";
import { startWorker } from "../../workers/start-worker.ts";

export interface Question {
  board: Board;
  prospect: Prospect;
  /** Null where nothing is rolled. */
  answer(odds: Odds | null): void;
}

/** Works odds out off the main thread. Of the questions asked while it is busy, it keeps the last. */
export class OddsClient {
  #worker: Worker | undefined;
  #known: Board | undefined;
  #open: Question | undefined;
  #next: Question | undefined;

  ask(question: Question): void {
    this.#next = question;
    if (!this.#open) this.#askNext();
  }

  #askNext(): void {
    [this.#open, this.#next] = [this.#next, undefined];
    if (!this.#open) return;
    const { board, prospect } = this.#open;
    const state = board === this.#known ? undefined : board.state();
    this.#known = board;
    (this.#worker ??= this.#start()).postMessage({ prospect, state } satisfies OddsRequest);
  }

  #start(): Worker {
    const worker = startWorker("odds");
    worker.onmessage = ({ data }: MessageEvent<Odds | null>) => this.#settle(data);
    // The browser has logged the cause. The next question gets a fresh worker.
    worker.onerror = () => {
      worker.terminate();
      this.#worker = this.#known = undefined;
      this.#settle(null);
    };
    return worker;
  }

  #settle(odds: Odds | null): void {
    const answered = this.#open;
    this.#askNext();
    answered?.answer(odds);
  }
}
