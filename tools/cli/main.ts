#!/usr/bin/env node
import { InvalidArgumentError, Option, program } from "commander";
import { SCENARIOS } from "../../module/content/catalogue.ts";
import { FORECAST_TERMS } from "../../module/opponent/forecast.ts";
import { DEFAULT_LEVEL, LEVELS } from "../../module/opponent/levels.ts";
import { ENCODINGS } from "../../module/spreadsheets/limits.ts";
import { description, name, version } from "../../package.json";
import { findDataFolder, install } from "./install.ts";
import { SYSTEM_FOLDER } from "./package-folders.ts";

function wholeNumber(what: string, { min, max }: { min: number; max: number }) {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`${what} is a whole number from ${min} to ${max}.`);
  };
}

function levelOption(side: string): Option {
  const option = new Option(`--${side} <level>`, `how well the computer plays side ${side}`);
  return option.choices(LEVELS).default(DEFAULT_LEVEL);
}

const portNumber = wholeNumber("A port", { min: 0, max: 65535 });
const { battles, seed } = FORECAST_TERMS;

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
  .description(
    "read a roster, stat blocks or exported actors, print units and problems as JSON, and exit 1 if there are problems",
  )
  .argument("<file>", "an xlsx, CSV or TSV file")
  .addOption(
    new Option("--encoding <name>", "of a CSV or TSV file").choices(ENCODINGS).default("utf-8"),
  )
  .action(async (file: string, options) => (await import("./roster.ts")).roster(file, options));

program
  .command("simulate")
  .description("have the computer play both sides of a scenario, and print who won as JSON")
  .argument("<scenario>", `a YAML or JSON scenario file, or one of ${SCENARIOS.join(", ")}`)
  .option(
    "--battles <number>",
    "how many to play",
    wholeNumber("A count of battles", battles),
    battles.initial,
  )
  .option(
    "--seed <number>",
    "the same seed gives the same result",
    wholeNumber("A seed", seed),
    seed.initial,
  )
  .addOption(levelOption("a"))
  .addOption(levelOption("b"))
  .action(async (key, options) => (await import("./simulate.ts")).simulate(key, options));

await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
