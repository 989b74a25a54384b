import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /node_modules\/(?:.*node_modules\/)?(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`# ${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** Bundling drops the libraries' licences, which ask to go with every copy. */
export function writeNotices(folder: string, sources: string[]): void {
  const packages = new Set(sources.flatMap((path) => path.match(PACKAGE_FOLDER) ?? []));
  const notices = [...packages].sort().map(noticeOf);
  writeFileSync(join(folder, "THIRD-PARTY.txt"), `${notices.join("\n\n\n")}\n`);
}

/** The files that went into the system's script, as its source maps list them. */
export function systemSources(): string[] {
  return readdirSync("dist/module", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".map"))
    .flatMap((path) => JSON.parse(readFileSync(join("dist/module", path), "utf8")).sources);
}
