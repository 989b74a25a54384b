import type { UnitKind } from "../rules/unit/profile.ts";
import type { Cells, Column } from "./columns.ts";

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
  "form",
  "figures",
  "hits",
  "art",
  "format",
]);

export function isAnimalForm({ form }: Cells): boolean {
  return form !== undefined && form !== "human";
}

/** What a row stands for: its Type says, or else the columns that only one kind has. */
export function kindOf(cells: Cells, hasAnimal: boolean): UnitKind {
  const { kind } = cells;
  if (kind === "unit" || kind === "knight" || kind === "hero" || kind === "building") return kind;
  if (hasAnimal || cells.knighthood) return "knight";
  if (kind) return "unit";
  if (cells.structure) return "building";
  return cells.command || cells.calling ? "hero" : "unit";
}
