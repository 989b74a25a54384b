import type { UnitKind } from "../rules/unit/profile.ts";
import type { Cells, Column } from "./columns.ts";

/** What every row of troops must give, besides a name. */
export const RATINGS: Column[] = ["attack", "armor", "hits", "morale", "move"];

const LINE: Column[] = [
  "attack",
  "chargeAttack",
  "missileAttack",
  "armor",
  "morale",
  "move",
  "fly",
  "range",
  "short",
  "medium",
  "long",
  "weapon",
  "missile",
];

/** The columns that mean nothing for each kind of row. */
export const UNUSED_COLUMNS: Record<UnitKind, ReadonlySet<Column>> = {
  unit: new Set(["knighthood", "asHero", "command", "calling", "structure", "athletics"]),
  knight: new Set(["calling", "structure", "athletics"]),
  hero: new Set(["training", "knighthood", "asHero", "structure"]),
  building: new Set([
    ...LINE,
    "training",
    "maztican",
    "traits",
    "people",
    "hates",
    "knighthood",
    "asHero",
    "command",
    "calling",
    "athletics",
  ]),
};

/** All that the row of a knight's animal form can say. */
export const ANIMAL_COLUMNS: ReadonlySet<Column> = new Set([
  ...LINE,
  "name",
  "kind",
  "army",
  "form",
  "figures",
  "hits",
  "art",
  "format",
]);

export function isAnimalForm({ form }: Cells): boolean {
  return form !== undefined && form !== "human";
}
