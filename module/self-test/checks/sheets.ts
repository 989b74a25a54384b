import { contentId } from "../../content/content-id.ts";
import { packOf } from "../../content/packs.ts";
import { profileModelOf } from "../../data/actors/profile-model.ts";
import { MODELS } from "../../data/models.ts";
import { check, demand, same, Skip, until } from "../check.ts";
import { HILL, OURS, SPELL } from "../test-scene.ts";
import { change } from "../gestures.ts";
import { throwaway, type Trial, type Window } from "../trial.ts";

/** A window's header alone is less tall than this, in pixels. */
const FOLDED_HEIGHT = 60;

function showSheet(trial: Trial, document?: { sheet: unknown } | null): Promise<HTMLElement> {
  return trial.show(demand(document?.sheet, "a sheet") as Window);
}

export const SHEET_CHECKS = [
  check("sheet.render", "actor.create", async (trial) => {
    const data = Object.keys(MODELS.Actor).map((type) =>
      throwaway({ name: `Self-test ${type}`, type }),
    );
    for (const document of [
      ...(await Actor.createDocuments(data)),
      trial.actor("caster").items.get(SPELL),
    ]) {
      const sheet = await showSheet(trial, document);
      demand(
        sheet.matches(".maztica") && sheet.querySelector("[name=name]"),
        `our ${document!.type} sheet`,
      );
    }
  }),
  check("sheet.edit", "actor.create", async (trial) => {
    const actor = trial.actor("troops");
    change((await showSheet(trial, actor)).querySelector("[name='system.points']"), "77");
    await until(() => profileModelOf(actor)!.profile.points === 77, "an edit to be saved");
  }),
  check("sheet.locked", "pack.documents", async (trial) => {
    if (!packOf("troops").locked) throw new Skip("the pack has been unlocked");
    const sheet = await showSheet(
      trial,
      await packOf("troops").getDocument(contentId("macaRegulars")),
    );
    demand(sheet.querySelector("[name=name]:disabled"), "a locked sheet's inputs to be disabled");
  }),
  check("sheet.terrain", "scene.create", async (trial) => {
    const sheet = await showSheet(trial, trial.scene.regions.get(HILL)?.behaviors.contents[0]);
    same(
      "its choice",
      sheet.querySelector<HTMLSelectElement>("[name='system.terrain']")?.value,
      "hill",
    );
  }),
  check("sheet.minimize", "actor.create", async (trial) => {
    const sheet = trial.actor("troops").sheet as unknown as Window;
    const element = await trial.show(sheet);
    await sheet.minimize();
    await until(() => element.offsetHeight < FOLDED_HEIGHT, "the sheet to fold away");
    await sheet.maximize();
    await until(() => element.offsetHeight > FOLDED_HEIGHT, "it to unfold");
  }),
  check("sheet.focus", "scene.create", async (trial) => {
    const sheet = trial.token(OURS).actor!.sheet as unknown as Window;
    const element = await trial.show(sheet);
    const button = demand(element.querySelector<HTMLElement>("button[id]:enabled"), "a button");
    button.focus();
    await sheet.render();
    same("the focus on an unlinked token's sheet", document.activeElement?.id, button.id);
  }),
];
