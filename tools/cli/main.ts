#!/usr/bin/env node
import { InvalidArgumentError, Option, program } from "commander";
import { ENCODINGS } from "../../module/spreadsheets/limits.ts";
import { description, name, version } from "../../package.json";
import { findDataFolder, install } from "./install.ts";
import { SYSTEM_FOLDER } from "./package-folders.ts";

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

program.name(name).description(description).version(version);

program
  .command("practice", { isDefault: true })
  .description("open the practice table, which needs no Foundry")
  .option("--port <number>", "the port to listen on; 0 takes any free one", portNumber, 30013)
  .option("--world <file>", "where the world is kept", ".practice/world.json")
  .option("--no-open", "print the address without opening a browser")
  .action(async (options) => (await import("./practice.ts")).practice(options));

program
  .command("install")
  .description("copy the system into Foundry's user data")
  .option("--data <folder>", "the user-data folder, if it is not the usual one")
  .action(({ data }: { data?: string }) => {
    console.log(`Installed in ${install(SYSTEM_FOLDER, data ?? findDataFolder())}`);
    console.log("Restart Foundry, and create a world with this game system.");
  });

program
  .command("roster")
  .description("read a roster, print its units and problems as JSON, and exit 1 if it has problems")
  .argument("<file>", "an xlsx, CSV or TSV file")
  .addOption(
    new Option("--encoding <name>", "of a CSV or TSV file").choices(ENCODINGS).default("utf-8"),
  )
  .action(async (file: string, options) => (await import("./roster.ts")).roster(file, options));

await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
