import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

// The headless shell comes first: it has no browser interface to build for each tab.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

const UNPAINTED = [
  // With no memory for tiles, the page is laid out and takes clicks, but is never rasterised.
  "--force-gpu-mem-available-mb=0",
  // A test's page lives for seconds: too short to repay the slowest compiler, compiling all but
  // its hot code, or collecting its garbage early.
  `--js-flags=${[
    "--no-turbofan",
    "--invocation-count-for-maglev=2000",
    "--no-flush-bytecode",
    "--min-semi-space-size=32",
    "--initial-old-space-size=256",
    "--no-memory-reducer",
    "--single-threaded-gc",
  ].join()}`,
];

function findOnPath(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => [name, `${name}.exe`])
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
}

function installChromium(): string {
  if (!existsSync(chromium.executablePath())) {
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core"));
    const command = [join(playwright, "cli.js"), "install", "--no-shell", "chromium"];
    execFileSync(process.execPath, command, { stdio: "inherit" });
  }
  return chromium.executablePath();
}

/** Unless it `paints`, it fills no pixel, which is far cheaper. */
export function launchBrowser(paints: boolean): Promise<Browser> {
  // Playwright's own handler closes the browser but lives on, and vitest would wait for its worker.
  process.once("SIGTERM", () => process.exit());
  const executablePath = process.env.CHROME_PATH || (findOnPath() ?? installChromium());
  // Only WebGL needs the emulated GPU; compositing the page through it costs far more.
  const args = ["--disable-gpu-compositing", ...(paints ? [] : UNPAINTED)];
  return chromium.launch({ executablePath, args });
}
