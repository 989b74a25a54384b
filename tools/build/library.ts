import { readFileSync, rmSync } from "node:fs";
import { build, transform, type BuildOptions, type Plugin } from "esbuild";
import { dependencies } from "../../package.json";
import { bundledContent } from "../content/bundled.ts";
import { writeNotices } from "./notices.ts";

const SHARED: BuildOptions = {
  bundle: true,
  metafile: true,
  format: "esm",
  target: "es2022",
  logLevel: "warning",
};

// A bundled CommonJS library may ask for Node's own modules.
const REQUIRE = `import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);`;

/** Hooks are named after windows' classes. Elsewhere, naming each closure is only slow. */
const keepWindowNames: Plugin = {
  name: "keep-window-names",
  setup({ onLoad }) {
    onLoad({ filter: /client[\\/]applications[\\/].*\.ts$/ }, async ({ path }) => {
      const options = { loader: "ts", target: SHARED.target, keepNames: true } as const;
      return { contents: (await transform(readFileSync(path, "utf8"), options)).code };
    });
  },
};

/** Puts the command, the package's main export and the practice table's page into `lib/`. */
export async function writeLibrary(): Promise<void> {
  rmSync("lib", { recursive: true, force: true });
  const define = { BUNDLED: JSON.stringify(bundledContent()) };
  const bundles = await Promise.all([
    build({
      ...SHARED,
      entryPoints: { cli: "tools/cli/main.ts", "simulate-worker": "tools/cli/simulate-worker.ts" },
      outdir: "lib",
      define,
      platform: "node",
      splitting: true,
      external: Object.keys(dependencies),
      banner: { js: REQUIRE },
    }),
    build({ ...SHARED, entryPoints: { api: "module/package-api.ts" }, outdir: "lib", define }),
    build({
      ...SHARED,
      entryPoints: ["practice/client/main.ts"],
      outdir: "lib/practice",
      plugins: [keepWindowNames],
      loader: { ".woff2": "file", ".ttf": "file", ".svg": "file", ".hbs": "text" },
    }),
  ]);
  writeNotices(
    "lib",
    bundles.flatMap(({ metafile }) => Object.keys(metafile!.inputs)),
  );
}
