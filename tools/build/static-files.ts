import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import manifest from "../../system.json";
import { readLanguage } from "./languages.ts";

/** Puts everything but the script and the packs into `dist/`. */
export function writeStaticFiles(): void {
  for (const path of ["system.json", "LICENSE", "templates", "assets"]) {
    cpSync(path, `dist/${path}`, { recursive: true });
  }

  mkdirSync("dist/lang", { recursive: true });
  for (const { lang, path } of manifest.languages) {
    writeFileSync(`dist/${path}`, JSON.stringify(readLanguage(lang)));
  }

  // The shared files, named with a `_`, sort first, so that a window's own rules override them.
  const sheets = readdirSync("styles").sort();
  mkdirSync("dist/styles", { recursive: true });
  writeFileSync(
    `dist/${manifest.styles[0].src}`,
    sheets.map((file) => readFileSync(`styles/${file}`, "utf8")).join("\n"),
  );
}
