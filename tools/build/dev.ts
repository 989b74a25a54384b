import { spawn } from "node:child_process";
import { readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { findDataFolder, link } from "../cli/install.ts";
import { writeStaticFiles } from "./static-files.ts";

const WATCHED = ["templates", "styles", "lang", "assets"];
/** An editor's save is several events. */
const SETTLE_MS = 100;

const program = new Command("npm run dev --")
  .description("keep dist/ up to date as the sources change")
  .option("--link [folder]", "link dist/ into Foundry's user data, the usual one or this")
  .parse();

const data = program.opts<{ link?: string | true }>().link;
try {
  if (data !== undefined) {
    console.log(`Linked at ${link("dist", data === true ? findDataFolder() : data)}`);
  }
} catch (error) {
  program.error((error as Error).message.replace("--data", "--link"));
}

function refresh(): void {
  try {
    WATCHED.forEach(watchFolder);
    for (const path of writeStaticFiles()) console.log(`updated ${path}`);
  } catch (error) {
    // A file may be saved half written, and the next save mends it.
    console.error((error as Error).message);
  }
}

const watched = new Set<string>();
let due: NodeJS.Timeout | undefined;

/** On Linux, Node's own recursive watch loses a file that an editor saves by replacing it. */
function watchFolder(folder: string): void {
  if (!watched.has(folder)) {
    watched.add(folder);
    watch(folder, () => {
      clearTimeout(due);
      due = setTimeout(refresh, SETTLE_MS);
    });
  }
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) watchFolder(join(folder, entry.name));
  }
}

refresh();

const rollup = ["node_modules/rollup/dist/bin/rollup", "-c", "--watch", "--no-watch.clearScreen"];
spawn(process.execPath, rollup, { stdio: "inherit" }).on("exit", (code) => process.exit(code));
