import { lineRefusal } from "../rules/movement/line.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { layers } from "./layers.ts";
import { situationOf, type Situation } from "./viewed-battle.ts";

function selected(): Situation[] {
  const tokens = layers ? canvas!.tokens!.controlled : [];
  return tokens.flatMap(({ document }) => situationOf(document.id) ?? []);
}

export function selectedUnits(): Unit[] {
  return selected().map(({ unit }) => unit);
}

/** The unit that orders are for. Of several it is the last that could lead a line, if any could. */
export function selectedSituation(): Situation | undefined {
  const all = selected();
  if (all.length < 2) return all[0];
  return all.findLast(({ board, unit }) => !lineRefusal(board, unit)) ?? all.at(-1);
}

/** The other selected units that can advance. A caster stays, or it would lose its pending spell. */
export function othersInLine({ board, unit }: Situation): string[] {
  const units = selectedUnits();
  if (!board.battle.turn || units.length < 2 || lineRefusal(board, unit)) return [];
  return units
    .filter((it) => it.id !== unit.id && !it.pending && !lineRefusal(board, it))
    .map(({ id }) => id);
}
