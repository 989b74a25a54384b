import { contentId } from "../../content/content-id.ts";
import { packOf } from "../../content/packs.ts";
import { profileModelOf } from "../../data/actors/profile-model.ts";
import { MODELS } from "../../data/models.ts";
import { demand, same, Skip, until, type Check } from "../check.ts";
import { HILL, OURS, SPELL } from "../test-scene.ts";
import { change } from "../gestures.ts";
import { throwaway, type Trial, type Window } from "../trial.ts";

/** A window's header alone is less tall than this, in pixels. */
const FOLDED_HEIGHT = 60;

function showSheet(trial: Trial, document?: { sheet: unknown } | null): Promise<HTMLElement> {
  return trial.show(demand(document?.sheet, "a sheet") as Window);
}

export const SHEET_CHECKS: Check[] = [
  {
    id: "sheet.render",
    needs: "actor.create",
    async run(trial: Trial): Promise<void> {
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
    },
  },
  {
    id: "sheet.edit",
    needs: "actor.create",
    async run(trial: Trial): Promise<void> {
      const actor = trial.actor("troops");
      change((await showSheet(trial, actor)).querySelector("[name='system.points']"), "77");
      await until(() => profileModelOf(actor)!.profile.points === 77, "an edit to be saved");
    },
  },
  {
    id: "sheet.locked",
    needs: "pack.documents",
    async run(trial: Trial): Promise<void> {
      if (!packOf("troops").locked) throw new Skip("the pack has been unlocked");
      const sheet = await showSheet(
        trial,
        await packOf("troops").getDocument(contentId("macaRegulars")),
      );
      demand(sheet.querySelector("[name=name]:disabled"), "a locked sheet's inputs to be disabled");
    },
  },
  {
    id: "sheet.terrain",
    needs: "scene.create",
    async run(trial: Trial): Promise<void> {
      const sheet = await showSheet(trial, trial.scene.regions.get(HILL)?.behaviors.contents[0]);
      same(
        "its choice",
        sheet.querySelector<HTMLSelectElement>("[name='system.terrain']")?.value,
        "hill",
      );
    },
  },
  {
    id: "sheet.minimize",
    needs: "actor.create",
    async run(trial: Trial): Promise<void> {
      const sheet = trial.actor("troops").sheet as unknown as Window;
      const element = await trial.show(sheet);
      await sheet.minimize();
      await until(() => element.offsetHeight < FOLDED_HEIGHT, "the sheet to fold away");
      await sheet.maximize();
      await until(() => element.offsetHeight > FOLDED_HEIGHT, "it to unfold");
    },
  },
  {
    id: "sheet.focus",
    needs: "scene.create",
    async run(trial: Trial): Promise<void> {
      const sheet = trial.token(OURS).actor!.sheet as unknown as Window;
      const element = await trial.show(sheet);
      const button = demand(element.querySelector<HTMLElement>("button[id]:enabled"), "a button");
      button.focus();
      await sheet.render();
      same("the focus on an unlinked token's sheet", document.activeElement?.id, button.id);
    },
  },
];
