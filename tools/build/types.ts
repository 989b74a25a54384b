import { execSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";

const SCRATCH = "lib/types";

/** The main export's types in one file, which needs no other package. */
export async function writeTypes(): Promise<void> {
  execSync(`npx tsgo --singleThreaded -p tools/build/tsconfig.types.json --outDir ${SCRATCH}`, {
    stdio: "inherit",
  });
  // Some types are the keys of the strings.
  cpSync("lang", `${SCRATCH}/lang`, { recursive: true });
  const plugins = [dts({ respectExternal: true, compilerOptions: { types: [] } })];
  const bundle = await rollup({ input: `${SCRATCH}/module/package-api.d.ts`, plugins });
  await bundle.write({ file: "lib/api.d.ts" });
  rmSync(SCRATCH, { recursive: true });
}
