import { contentId } from "../../module/content/content-id.ts";
import type { Edge } from "../../module/rules/battle/state.ts";
import { freshStatus } from "../../module/rules/unit/status.ts";
import { newUnit, type Unit } from "../../module/rules/unit/unit.ts";
import { checkedModel } from "./data-models.ts";
import { findEntry, profileOf, type Entry } from "./entries.ts";
import { pointOf } from "./outline.ts";
import type { ScenarioSource, UnitSource } from "./scenario-source.ts";
import { at } from "./source-files.ts";

/** One piece on a scenario's table: its actor, and the same as the rules see it. */
export interface Piece {
  entry: Entry;
  unit: Unit;
}

const FACING_FROM: Record<Edge, number> = { north: 0, east: 90, south: 180, west: 270 };

function pieceOf(key: string, source: UnitSource, { sides }: ScenarioSource): Piece {
  const { troop, at: place, side = null, facing, name, figures, arrives = 0, ...stance } = source;
  const original = findEntry("troops", troop);
  const mustered = { ...original, system: { ...original.system, ...(figures && { figures }) } };
  const profile = profileOf(mustered);
  const status = { ...freshStatus(profile), ...stance };
  const system = checkedModel(original.type, { ...mustered.system, status }).toObject();
  const entry = { ...original, key, name: name ?? original.name, system };
  const unit = newUnit({
    id: contentId(key),
    name: entry.name.en,
    profile,
    ...pointOf(place),
    facing: facing ?? (side ? FACING_FROM[sides[side].home] : 0),
    ...status,
    side,
    arrives,
    presence: arrives ? "reserve" : "present",
  });
  return { entry, unit };
}

/** A piece's key is its troop's; the second of a kind is `hut2`, and so on. */
export function piecesOf(source: ScenarioSource): Piece[] {
  return source.units.map((unit, index) => {
    const earlier = source.units.slice(0, index).filter(({ troop }) => troop === unit.troop).length;
    const key = earlier ? `${unit.troop.slice(0, 15)}${earlier + 1}` : unit.troop;
    return at(`${source.key}, ${key}`, () => pieceOf(key, unit, source));
  });
}
