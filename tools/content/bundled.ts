import { LANGUAGES } from "../../module/content/catalogue.ts";
import type { Bundled } from "../../module/headless/bundled.ts";
import { BLANK_ABILITY } from "../../module/rules/ability/effect.ts";
import { BLANK_SPELL } from "../../module/rules/magic/spell.ts";
import type { Compendium } from "../../module/scenario/forces.ts";
import { foldersOf, profileOf, type Entry } from "./entries.ts";
import { scenarioSources } from "./scenario-source.ts";

let known: Compendium | undefined;

function entriesOf(pack: "troops" | "spells" | "abilities"): Entry[] {
  return foldersOf(pack).flatMap((folder) => folder.entries);
}

function itemsOf<Item>(pack: "spells" | "abilities", blank: Item) {
  return LANGUAGES.flatMap((language) =>
    entriesOf(pack).map(({ name, img, notes, system }) => ({
      ...blank,
      ...system,
      name: name[language],
      art: img,
      notes: notes?.[language] ?? "",
    })),
  );
}

/** The packs' troops by key, and their spells and abilities by name in every language. */
export function compendium(): Compendium {
  return (known ??= {
    troops: Object.fromEntries(
      entriesOf("troops").map((it) => [it.key, { name: it.name, profile: profileOf(it) }]),
    ),
    spells: itemsOf("spells", BLANK_SPELL),
    abilities: itemsOf("abilities", BLANK_ABILITY),
  });
}

export function bundledContent(): Bundled {
  const scenarios = Object.fromEntries(scenarioSources().map((source) => [source.key, source]));
  return { ...compendium(), scenarios };
}
