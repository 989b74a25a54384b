import { readdirSync, readFileSync, rmSync } from "node:fs";
import commonjs from "@rollup/plugin-commonjs";
import json from "@rollup/plugin-json";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import esbuild, { minify } from "rollup-plugin-esbuild";
import { fewerChunks } from "./tools/build/chunks.js";

// A watch keeps the packs, which a running Foundry holds open.
if (!process.env.ROLLUP_WATCH) rmSync("dist", { recursive: true, force: true });

/** Foundry knows a subclass of its own by name. Elsewhere, naming each closure is only slow. */
const NAMED = readdirSync("module", { recursive: true })
  .map((file) => `module/${file.replaceAll("\\", "/")}`)
  .filter((file) => /^module\/(?!rules|opponent|orders|spreadsheets).*\.ts$/.test(file))
  .filter((file) => /\bclass \w/.test(readFileSync(file, "utf8")));

function bundle(input, dir, ...more) {
  return {
    input,
    // A chunk that imported the entry would run it twice on a host that redirects it to a CDN.
    preserveEntrySignatures: "strict",
    // pure-rand's modules read a top-level `this`.
    context: "globalThis",
    onwarn(warning, warn) {
      if (warning.code !== "CIRCULAR_DEPENDENCY") warn(warning);
      else if (!warning.message.includes("node_modules")) throw new Error(warning.message);
    },
    output: { dir, format: "es", sourcemap: true },
    plugins: [
      nodeResolve({ browser: true }),
      commonjs(),
      json(),
      // Foundry stores a document's sheet by its class name, so names must survive minifying.
      esbuild({ target: "es2022", keepNames: true, include: NAMED }),
      esbuild({ target: "es2022", include: /\.ts$/, exclude: NAMED }),
      minify({ target: "es2022" }),
      ...more,
    ],
  };
}

export default [
  bundle("module/maztica-battlesystem.ts", "dist/module", fewerChunks()),
  // Workers share no chunk with the page: its chunks need Foundry as they load.
  bundle(
    ["odds", "forecast", "opponent"].map((name) => `module/workers/${name}.ts`),
    "dist/module/workers",
  ),
];
