import type { Language } from "../content/catalogue.ts";
import type { FileFormat } from "./limits.ts";
import { label, type Subject } from "./messages.ts";
import { writeRows, type Written } from "./write-roster.ts";

function examples(language: Language): Written[] {
  const word = (subject: Subject, key: string): string => label(language, subject, key);
  const example = (name: string, kind: string): Written => ({
    name: word("RosterTemplate", name),
    kind: word("RosterKind", kind),
  });
  const line = (
    attack: string,
    armor: number,
    hits: number,
    morale: number,
    move: number,
  ): Written => ({
    attack,
    armor,
    hits,
    morale,
    move,
  });
  return [
    {
      ...example("warriors", "unit"),
      ...line("8", 9, 2, 12, 12),
      figures: 24,
      weapon: word("Weapon", "maca"),
      training: word("Training", "regular"),
      notes: word("RosterTemplate", "note"),
    },
    {
      ...example("archers", "unit"),
      ...line("6*6", 10, 1, 10, 12),
      figures: 20,
      short: 5,
      medium: 10,
      long: 15,
      missile: word("Missile", "bow"),
      training: word("Training", "irregular"),
    },
    {
      ...example("lancers", "unit"),
      ...line("[10] 8", 6, 3, 14, 15),
      figures: 6,
      points: 30,
      weapon: word("Weapon", "lance"),
      maztican: word("RosterAnswer", "no"),
      traits: word("Trait", "cavalry"),
    },
    {
      ...example("knights", "knight"),
      ...line("10", 8, 4, 15, 12),
      figures: 6,
      form: word("RosterForm", "human"),
      weapon: word("Weapon", "maca"),
      knighthood: word("Knighthood", "eagle"),
    },
    {
      ...example("knights", "knight"),
      ...line("8", 8, 4, 15, 3),
      form: word("RosterForm", "animal"),
      fly: 30,
    },
    {
      ...example("caster", "hero"),
      attack: "6",
      armor: 9,
      hits: 4,
      move: 12,
      command: 6,
      calling: word("Calling", "plumaweaver"),
      spells: word("RosterTemplate", "spells"),
    },
    { ...example("house", "building"), structure: word("Structure", "adobeHouse") },
  ];
}

/** A roster to type over, with an example of each kind of row. */
export function writeTemplate(format: FileFormat, language: Language): Promise<Blob> {
  return writeRows(examples(language), format, language);
}
