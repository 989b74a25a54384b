import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import manifest from "../../system.json";
import { readLanguage } from "./languages.ts";

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
}

function staticFiles(): Map<string, Buffer> {
  const copied = ["system.json", "LICENSE", ...filesIn("templates"), ...filesIn("assets")];
  const files = new Map<string, Buffer>(copied.map((path) => [path, readFileSync(path)]));
  for (const { lang, path } of manifest.languages) {
    files.set(path, Buffer.from(JSON.stringify(readLanguage(lang))));
  }
  // The shared files, named with a `_`, sort first, so that a window's own rules override them.
  const sheets = filesIn("styles").filter((path) => path.endsWith(".css"));
  const styles = sheets.sort().map((path) => readFileSync(path, "utf8"));
  return files.set(manifest.styles[0].src, Buffer.from(styles.join("\n")));
}

/**
 * Puts everything but the script and the packs into `dist/`, and gives the paths that changed.
 * It writes no others, since Foundry's hot reload answers every write.
 */
export function writeStaticFiles(): string[] {
  return [...staticFiles()].flatMap(([path, content]) => {
    const target = join("dist", path);
    if (existsSync(target) && readFileSync(target).equals(content)) return [];
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, content);
    return target;
  });
}
