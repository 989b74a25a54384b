import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { strToU8, zipSync } from "fflate";
import { version } from "../../package.json";
import { addresses, namedFiles, type Manifest, type Publication } from "./manifest.ts";

/** LevelDB's lock and diary, which it makes afresh. */
const LEFT_OUT = /^packs\/[^/]+\/(LOCK|LOG|LOG\.old)$/;

function filesIn(folder: string): Record<string, Uint8Array> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, "/"))
    .filter((path) => !LEFT_OUT.test(path));
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(folder, path))]));
}

/** Writes a built system's zip and its manifest into `folder`, and gives their paths. */
export function writeRelease(system: string, folder: string, publication?: Publication): string[] {
  const built: Manifest = JSON.parse(readFileSync(join(system, "system.json"), "utf8"));
  if (built.version !== version) {
    throw new Error(`system.json has version ${built.version}, but package.json has ${version}.`);
  }
  const manifest = { ...built, ...(publication && addresses(built, publication)) };
  const files = filesIn(system);
  const missing = namedFiles(built).filter((path) => !(path in files));
  if (missing.length) {
    throw new Error(`The manifest names ${missing.join(", ")}, not in ${system}.`);
  }

  files["system.json"] = strToU8(`${JSON.stringify(manifest, null, 2)}\n`);
  const [zip, json] = [join(folder, `${built.id}.zip`), join(folder, "system.json")];
  mkdirSync(folder, { recursive: true });
  writeFileSync(zip, zipSync(files));
  writeFileSync(json, files["system.json"]);
  return [zip, json];
}
