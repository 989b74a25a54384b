import { LANGUAGES } from "../../module/content/catalogue.ts";
import type { Bundled } from "../../module/headless/bundled.ts";
import { BLANK_SPELL } from "../../module/rules/magic/spell.ts";
import type { Compendium } from "../../module/scenario/forces.ts";
import { foldersOf, profileOf, type Entry } from "./entries.ts";
import { scenarioSources } from "./scenario-source.ts";

let known: Compendium | undefined;

function entriesOf(pack: "troops" | "spells"): Entry[] {
  return foldersOf(pack).flatMap((folder) => folder.entries);
}

/** The packs' troops by key, and their spells by name in every language. */
export function compendium(): Compendium {
  return (known ??= {
    troops: Object.fromEntries(
      entriesOf("troops").map((it) => [it.key, { name: it.name, profile: profileOf(it) }]),
    ),
    spells: LANGUAGES.flatMap((language) =>
      entriesOf("spells").map(({ name, img, notes, system }) => ({
        ...BLANK_SPELL,
        ...system,
        name: name[language],
        art: img,
        notes: notes?.[language] ?? "",
      })),
    ),
  });
}

export function bundledContent(): Bundled {
  const scenarios = Object.fromEntries(scenarioSources().map((source) => [source.key, source]));
  return { ...compendium(), scenarios };
}
