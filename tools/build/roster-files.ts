import { mkdirSync, writeFileSync } from "node:fs";
import { LANGUAGES } from "../../module/content/catalogue.ts";
import { writeTemplate } from "../../module/spreadsheets/template.ts";

export async function writeRosterFiles(): Promise<void> {
  mkdirSync("dist/rosters", { recursive: true });
  for (const language of LANGUAGES) {
    for (const format of ["xlsx", "csv"] as const) {
      const bytes = await (await writeTemplate(format, language)).arrayBuffer();
      writeFileSync(`dist/rosters/template-${language}.${format}`, new Uint8Array(bytes));
    }
  }
}
