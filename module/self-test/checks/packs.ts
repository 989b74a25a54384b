import { LANGUAGES, PACK_TYPES, type Pack } from "../../content/catalogue.ts";
import { contentId } from "../../content/content-id.ts";
import { importScenario } from "../../content/import-scenario.ts";
import { placeOfRule, showRule } from "../../content/manual.ts";
import { contentLanguage, packOf } from "../../content/packs.ts";
import { planOf } from "../../content/scenario-plan.ts";
import { profileModelOf } from "../../data/actors/profile-model.ts";
import { unitOf } from "../../orders/read-battle.ts";
import { mapPictureOf } from "../../data/scene-level.ts";
import { groundOf } from "../../orders/regions.ts";
import { SYSTEM_ID } from "../../system.ts";
import { check, demand, same, until } from "../check.ts";
import { throwaway, type Window } from "../trial.ts";

type Contents = Record<"folders" | "actors" | "journal" | "scenes", object[]>;

/** The starter as the welcome window imports it, but marked, and never the active scene. */
async function importThrowawayStarter(): Promise<SceneDoc> {
  const adventure = await packOf("scenarios").getDocument(contentId("starter"));
  const contents = demand(adventure, "the starter's Adventure").toObject() as unknown as Contents;
  const { folders, actors, journal, scenes } = contents;
  [...folders, ...actors, ...journal, ...scenes].forEach(throwaway);
  Object.assign(scenes[0], { active: false, navigation: false });
  return importScenario(contents);
}

export const PACK_CHECKS = [
  check("pack.index", null, () => {
    for (const pack of Object.keys(PACK_TYPES) as Pack[]) {
      demand(packOf(pack)?.index.size, `entries in the pack ${pack}`);
    }
  }),
  check("pack.documents", "pack.index", async () => {
    const actors = await packOf("troops").getDocuments();
    same(
      "the number of valid troops",
      actors.filter(profileModelOf).length,
      packOf("troops").index.size,
    );
    demand(
      actors.some(({ items }) => items.size),
      "a caster with its spells",
    );
  }),
  check("pack.folders", "pack.index", async () => {
    const [folder] = packOf("teams").folders.contents;
    const [entry] = demand(folder, "a pack's folders").contents as { uuid?: string }[];
    const uuid = demand(entry?.uuid, "a uuid on each entry of a pack's folder");
    demand(await foundry.utils.fromUuid(uuid), "that uuid to lead to its actor");
  }),
  check("pack.scenario", "pack.index", async () => {
    const scene = await importThrowawayStarter();
    const { forces, groundToHold } = demand(planOf(scene), "the scene's flags");
    const lost = forces.filter(
      ({ token }) => !scene.tokens.get(token) || !unitOf(scene.tokens.get(token)!),
    );
    same("the list of lost tokens", lost, []);
    const ground = groundOf(scene, groundToHold);
    demand(
      groundToHold.every((id) => ground.some((it) => it.id === id)),
      "the Regions' ids",
    );
    demand(
      ground.some(({ terrain }) => terrain),
      "the Regions' terrain",
    );
    demand(scene.journal, "the scene's briefing");
    demand(scene.thumb?.includes(SYSTEM_ID), "the thumbnail that we gave");
    demand(!mapPictureOf(scene), "a scene that is left to our painter");
  }),
  check("pack.translation", null, async () => {
    const translations = [{ path: "name", en: "Self-test", cn: "自检" }];
    const [own, other] = [contentLanguage(), LANGUAGES.find((it) => it !== contentLanguage())!];
    const flags = { [SYSTEM_ID]: { translations } };
    const item = await Item.create(
      throwaway({ name: translations[0][other], type: "spell", flags }),
    );
    const { name, _source } = demand(item, "a new spell") as Item.Implementation;
    same(
      "the shown and the stored name",
      [name, _source.name],
      [translations[0][own], translations[0][other]],
    );
  }),
  check("manual.anchor", "pack.index", async () => {
    same(
      "the slug of a heading with an id",
      (await placeOfRule("morale.rally")).anchor,
      "morale-rally",
    );
  }),
  check("manual.open", "pack.index", async (trial) => {
    const sheet = (await placeOfRule("morale.rally")).page.parent!.sheet as Window;
    if (!sheet.rendered) trial.afterwards(() => sheet.close({ animate: false }));
    await showRule("morale.rally");
    const isInView = (heading: Element): boolean => {
      const [{ top }, frame] = [heading, sheet.element].map((it) => it.getBoundingClientRect());
      return heading.textContent.includes("morale.rally") && top >= frame.top && top < frame.bottom;
    };
    await until(
      () => [...sheet.element.querySelectorAll("h3")].some(isInView),
      "the rule's heading in view",
    );
  }),
];
