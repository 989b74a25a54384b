import type { Trial } from "../../opponent/simulate.ts";
import type { ForecastRequest } from "../../workers/forecast.ts";
import { startWorker } from "../../workers/start-worker.ts";

/** One forecast, played in a worker of its own. */
export class ForecastRun {
  readonly trials: Trial[] = [];
  status: "running" | "done" | "cancelled" | "failed" = "running";
  /** What the worker threw; empty if it never loaded. */
  cause = "";
  readonly #worker = startWorker("forecast");

  constructor(
    readonly request: ForecastRequest,
    readonly onChange: () => void,
  ) {
    this.#worker.onmessage = ({ data }: MessageEvent<Trial>) => {
      if (this.status !== "running") return;
      if (this.trials.push(data) === request.battles) this.#end("done");
      else onChange();
    };
    this.#worker.onerror = ({ message = "" }) => {
      this.cause = message;
      this.#end("failed");
    };
    this.#worker.postMessage(request);
  }

  cancel(): void {
    this.#end("cancelled");
  }

  #end(status: ForecastRun["status"]): void {
    if (this.status !== "running") return;
    this.#worker.terminate();
    this.status = status;
    this.onChange();
  }
}
