import { systemPath } from "../system.ts";

/** Each worker is an entry of its own in `rollup.config.js`. */
export function startWorker(name: "odds" | "forecast"): Worker {
  return new Worker(systemPath(`module/workers/${name}.js`), { type: "module" });
}
