import type { LocalizedText, Translation } from "../../content/catalogue.ts";
import { keyOfContent } from "../../content/content-id.ts";
import { tokenLook } from "../../content/documents.ts";
import { contentLanguage, packOf } from "../../content/packs.ts";
import type { Piece } from "../../content/scenario-documents.ts";
import { inEveryLanguage } from "../../content/translations.ts";
import { profileModelOf } from "../../data/actors/profile-model.ts";
import { emblem } from "../../data/emblems.ts";
import { mapFields } from "../../rules/fields/field.ts";
import { layoutOf } from "../../rules/unit/footprint.ts";
import { STATUS_FIELDS } from "../../rules/unit/status.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import type { Compendium, Troop } from "../../scenario/forces.ts";
import { SYSTEM_ID } from "../../system.ts";
import { actorSource, type ActorSource } from "../armies/actor-entries.ts";
import { worldOptions } from "../armies/world-roster.ts";

interface PackTroop extends Troop {
  actor: ActorDoc;
}

interface Source extends ActorSource {
  system: { figures?: number; animalImg?: string | null };
  prototypeToken?: { texture: { src: string } };
  flags?: Record<string, { translations: Translation[] }>;
}

/** What a scenario file can call by name in this world. */
export async function worldCompendium(): Promise<Compendium> {
  const [actors, options] = await Promise.all([packOf("troops").getDocuments(), worldOptions()]);
  const troops = actors.map((actor): [string, PackTroop] => {
    const { profile } = profileModelOf(actor)!;
    return [keyOfContent(actor.id!), { name: inEveryLanguage(actor.name), profile, actor }];
  });
  return { ...options, troops: Object.fromEntries(troops) } as Compendium;
}

function sourceOf(troop: Troop): Source {
  if (!troop.entry) return (troop as PackTroop).actor.toObject() as unknown as Source;
  const { spells, abilities } = troop.profile;
  const source = actorSource(troop.entry) as Source;
  const ids = [...spells, ...abilities].map(({ id }) => id);
  // A saved troop's items have documents' ids, which they keep.
  const items = source.items.map((item, at) =>
    /^[a-z\d]{16}$/i.test(ids[at]) && ids.indexOf(ids[at]) === at
      ? { ...item, _id: ids[at] }
      : item,
  );
  return { ...source, items };
}

/** A scenario's unit as an actor: a copy of the compendium's, or else the file's own troop. */
export function pieceOf(unit: Unit, troop: Troop, name: LocalizedText): Piece {
  const language = contentLanguage();
  const { type, img, system, items, prototypeToken, flags } = sourceOf(troop);
  const others = flags?.[SYSTEM_ID].translations.filter(({ path }) => path !== "name") ?? [];
  const look = { name, img: prototypeToken?.texture.src ?? img };
  const actor = {
    name: name[language],
    type,
    img,
    items,
    system: {
      ...system,
      ...("figures" in system && { figures: unit.profile.figures }),
      status: mapFields(STATUS_FIELDS, (_, key) => unit[key as keyof Unit]),
    },
    prototypeToken: tokenLook(look, layoutOf(unit), language),
    flags: { [SYSTEM_ID]: { translations: [{ path: "name", ...name }, ...others] } },
  };
  if (unit.form !== "animal") return { ...look, actor };
  return { name, img: system.animalImg ?? emblem(unit.profile.knighthood!), actor };
}
