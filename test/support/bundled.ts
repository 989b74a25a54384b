import { build } from "esbuild";

/**
 * A module as the product runs it, bundled. The test runner puts a getter on each import, which
 * makes a long simulation take twice the time. Only plain data may pass in and out.
 */
export async function bundled(path: string) {
  const options = { bundle: true, write: false, format: "esm", platform: "node" } as const;
  const { outputFiles } = await build({ entryPoints: [path], ...options });
  const code = Buffer.from(outputFiles[0].contents).toString("base64");
  return import(/* @vite-ignore */ `data:text/javascript;base64,${code}`);
}
