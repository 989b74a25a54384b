import { systemPath } from "../system.ts";

/** Each worker is an entry of its own in `rollup.config.js`. */
export function startWorker(name: "odds" | "forecast" | "opponent"): Worker {
  const entry = new URL(systemPath(`module/workers/${name}.js`), document.baseURI);
  // A worker's own address may not lead to another origin, and some hosts redirect ours to a CDN.
  const loader = new Blob([`import ${JSON.stringify(entry)};`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(loader), { type: "module" });
}
