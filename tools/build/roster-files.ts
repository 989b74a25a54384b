import { mkdirSync, writeFileSync } from "node:fs";
import { LANGUAGES } from "../../module/content/catalogue.ts";
import { BLANK_SPELL } from "../../module/rules/magic/spell.ts";
import { writeTemplate } from "../../module/spreadsheets/template.ts";
import { foldersOf } from "../content/entries.ts";

/** The roster templates, and the spells that the `roster` command knows by name in any language. */
export async function writeRosterFiles(): Promise<void> {
  const entries = foldersOf("spells").flatMap((folder) => folder.entries);
  const spells = LANGUAGES.flatMap((language) =>
    entries.map(({ name, img, notes, system }) => ({
      ...BLANK_SPELL,
      ...system,
      name: name[language],
      art: img,
      notes: notes?.[language] ?? "",
    })),
  );
  writeFileSync("lib/spells.json", JSON.stringify(spells));

  mkdirSync("dist/rosters", { recursive: true });
  for (const language of LANGUAGES) {
    for (const format of ["xlsx", "csv"] as const) {
      const bytes = await (await writeTemplate(format, language)).arrayBuffer();
      writeFileSync(`dist/rosters/template-${language}.${format}`, new Uint8Array(bytes));
    }
  }
}
