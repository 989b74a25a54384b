import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { closeBrowser, closeTables } from "../test/browser/support/table.ts";
import type { Finding, Row } from "./finding.ts";
import { numbers, pointsFit, prices, scenarios } from "./rows/balance.ts";
import { drag, line, sheet } from "./rows/handling.ts";
import { odds } from "./rows/odds.ts";
import {
  battles,
  levels,
  mastery,
  powers,
  routes,
  soundness,
  strength,
  thinking,
} from "./rows/opponent.ts";
import { late, order, response, turn, waves } from "./rows/orders.ts";
import { rosterImport } from "./rows/roster-import.ts";
import { startUp } from "./rows/start-up.ts";
import { freehand } from "./rows/terrain.ts";

const ROWS: Record<string, Row> = {
  odds,
  order,
  turn,
  freehand,
  drag,
  line,
  sheet,
  waves,
  "start-up": startUp,
  battles,
  strength,
  routes,
  levels,
  mastery,
  thinking,
  powers,
  import: rosterImport,
  soundness,
  numbers,
  prices,
  "points-fit": pointsFit,
  scenarios,
  response,
  late,
};

function printLine(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function print(name: string, { what, measured, target }: Finding): void {
  const verdict = target ? (target.met ? "met" : "**missed**") : "";
  printLine(`\`${name}\``, what, target?.text ?? "", measured, verdict);
}

const { positionals: chosen, values: options } = parseArgs({
  allowPositionals: true,
  options: { against: { type: "string" } },
});
const unknown = chosen.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) {
  console.error(`There is no row "${unknown}". The rows are: ${Object.keys(ROWS).join(", ")}.`);
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
printLine("row", "what", "target", "measured", "result");
printLine(...Array<string>(5).fill("---"));
try {
  for (const name of chosen.length ? chosen : Object.keys(ROWS)) {
    const findings = await ROWS[name](options);
    const errors = await closeTables();
    if (errors.length) throw new Error(`Errors in the browser:\n${errors.join("\n")}`);
    for (const finding of findings) print(name, finding);
  }
} finally {
  await closeBrowser();
}
