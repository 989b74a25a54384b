import { AbilityModel } from "../../data/ability.ts";
import { KnightModel } from "../../data/actors/knight.ts";
import { profileModelOf } from "../../data/actors/profile-model.ts";
import { bodyOf, isHuman } from "../../rules/unit/bodies.ts";
import { emblem } from "../../data/emblems.ts";
import { MODELS } from "../../data/models.ts";
import { SpellModel } from "../../data/spell.ts";
import { storedValue } from "../../orders/documents.ts";
import type { AbilityEntry, RosterEntry, SpellEntry } from "../../rules/army/roster-entry.ts";
import type { Athletics } from "../../rules/ball-game/athletics.ts";
import { EAGLE_FLIGHT } from "../../rules/knight/forms.ts";
import type { Profile } from "../../rules/unit/profile.ts";
import { newUnit, type Unit } from "../../rules/unit/unit.ts";

export interface ActorSource {
  name: string;
  type: string;
  img: string;
  system: object;
  items: object[];
  prototypeToken?: object;
}

export function spellEntries(items: readonly Item.Implementation[]): SpellEntry[] {
  return items.flatMap(({ system, img }) =>
    system instanceof SpellModel
      ? { ...system.spell, id: "", art: img ?? "", notes: system.notes }
      : [],
  );
}

export function abilityEntries(items: readonly Item.Implementation[]): AbilityEntry[] {
  return items.flatMap(({ system, img }) =>
    system instanceof AbilityModel
      ? { ...system.ability, id: "", art: img ?? "", notes: system.notes }
      : [],
  );
}

export function entryOf(actor: ActorDoc): RosterEntry {
  const model = profileModelOf(actor)!;
  const art = actor.img ?? "";
  const tokenArt = actor.prototypeToken.texture.src ?? "";
  return {
    name: actor.name,
    ...model.profile,
    spells: spellEntries(actor.items.contents),
    abilities: abilityEntries(actor.items.contents),
    status: model.status,
    athletics: storedValue<Athletics>(actor, "system.athletics") ?? null,
    notes: model.notes,
    art,
    tokenArt: tokenArt === art ? "" : tokenArt,
    animalArt: (model instanceof KnightModel && model.animalImg) || "",
  };
}

/** An army's actor as a unit that stands nowhere yet, and has the actor's id. */
export function armyUnit(actor: ActorDoc): Unit {
  const { profile, status } = profileModelOf(actor)!;
  return newUnit({ id: actor.id!, name: actor.name, profile, ...status });
}

const BODY_EMBLEMS: Record<string, string> = { hound: "warDog", catapult: "siege" };

/** The entry's own picture, or else the emblem of its kind, its body or its weapon. */
export function artOf(entry: Profile & Pick<RosterEntry, "name" | "art">): string {
  const { art, kind, knighthood, structure, calling, line } = entry;
  if (art) return art;
  if (knighthood) return emblem(`${knighthood}Knight`);
  if (structure) return emblem(structure);
  const body = bodyOf(entry.name, entry);
  if (!isHuman(body)) return emblem(BODY_EMBLEMS[body] ?? body);
  if (kind !== "unit") return emblem(calling);
  return emblem(
    [line.missile, line.weapon].find((arm) => arm !== "none" && arm !== "other") ?? kind,
  );
}

export function itemSources(
  type: "spell" | "ability",
  entries: readonly (SpellEntry | AbilityEntry)[],
): object[] {
  return entries.map(({ id: _id, name, art, ...system }) => {
    return { name, type, system, ...(art && { img: art }) };
  });
}

export function actorSource(entry: RosterEntry): ActorSource {
  const { name, kind, spells, abilities, animalArt, tokenArt } = entry;
  const { fields } = MODELS.Actor[kind].schema;
  const stored = Object.entries(entry).filter(([key, value]) => key in fields && value !== null);
  const displayName = CONST.TOKEN_DISPLAY_MODES.HOVER;
  return {
    name,
    type: kind,
    img: artOf(entry),
    system: {
      ...(entry.knighthood === "eagle" && { animal: { fly: EAGLE_FLIGHT } }),
      ...Object.fromEntries(stored),
      ...(kind === "knight" && { animalImg: animalArt || null }),
    },
    items: [...itemSources("spell", spells), ...itemSources("ability", abilities)],
    ...(tokenArt && { prototypeToken: { texture: { src: tokenArt }, displayName } }),
  };
}
