import { openAsBlob, statSync } from "node:fs";
import { bundled } from "../../module/headless/bundled.ts";
import type { Encoding } from "../../module/spreadsheets/limits.ts";
import { readRoster } from "../../module/spreadsheets/read-roster.ts";

/** Prints a roster's units and problems as JSON, and its warnings to standard error. */
export async function roster(path: string, { encoding }: { encoding: Encoding }): Promise<void> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`${path} is not a file.`);
  }
  const file = new File([await openAsBlob(path)], path);
  const { spells, abilities } = bundled;
  const { units, problems, warnings } = await readRoster(file, { encoding, spells, abilities });
  for (const { sheet, row, column, message } of warnings) {
    const place = [sheet, row && `row ${row}`, column].filter(Boolean).join(", ");
    console.error(`warning: ${place}: ${message}`);
  }
  console.log(JSON.stringify({ units, problems }, null, 2));
  if (problems.length) process.exitCode = 1;
}
