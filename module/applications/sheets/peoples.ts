import { t } from "../../i18n.ts";
import { peoplesIn } from "../../rules/unit/peoples.ts";

/** The compendium's peoples. They are stored in English, so that a hatred matches in any language. */
const KNOWN = [
  "Mazticans",
  "Foreigners",
  "Dogs",
  "Undead",
  "Viperhand",
  "Orcs",
  "Ogres",
  "Trolls",
  "Jagres",
  "Giants",
  "Dwarves",
  "Halflings",
  "Monsters",
];

const nameOf = (people: string): string => t(`Sheet.Peoples.${people}`);

export function shownPeoples(stored: string): string {
  return peoplesIn(stored)
    .map((people) => (KNOWN.includes(people) ? nameOf(people) : people))
    .join(t("Card.comma"));
}

export function storedPeoples(typed: string): string {
  return peoplesIn(typed)
    .map((people) => KNOWN.find((known) => nameOf(known) === people) ?? people)
    .join(", ");
}
