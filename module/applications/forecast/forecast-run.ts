import type { Series, Share, Trial } from "../../opponent/simulate.ts";
import { startWorker } from "../../workers/start-worker.ts";

/** One forecast, shared among a worker for each core. */
export class ForecastRun {
  readonly trials: Trial[] = [];
  status: "running" | "done" | "cancelled" | "failed" = "running";
  /** What a worker threw; empty if it never loaded. */
  cause = "";
  readonly #workers: Worker[] = [];

  constructor(
    readonly request: Series,
    readonly onChange: () => void,
  ) {
    const stride = Math.min(navigator.hardwareConcurrency, request.battles);
    for (let first = 0; first < stride; first++) this.#start({ ...request, first, stride });
  }

  #start(share: Share): void {
    const worker = startWorker("forecast");
    worker.onmessage = ({ data }: MessageEvent<Trial>) => {
      if (this.status !== "running") return;
      if (this.trials.push(data) === share.battles) this.#end("done");
      else this.onChange();
    };
    worker.onerror = ({ message = "" }) => {
      this.cause = message;
      this.#end("failed");
    };
    worker.postMessage(share);
    this.#workers.push(worker);
  }

  cancel(): void {
    this.#end("cancelled");
  }

  #end(status: ForecastRun["status"]): void {
    if (this.status !== "running") return;
    for (const worker of this.#workers) worker.terminate();
    this.status = status;
    this.onChange();
  }
}
