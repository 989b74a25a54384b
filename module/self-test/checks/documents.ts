import { profileModelOf } from "../../data/actors/profile-model.ts";
import { emblem } from "../../data/emblems.ts";
import { storedValue } from "../../orders/documents.ts";
import { OWN_WRITE } from "../../orders/own-write.ts";
import { groundOf } from "../../orders/regions.ts";
import { scaleOf } from "../../orders/scale.ts";
import { SYSTEM_ID } from "../../system.ts";
import { check, demand, same } from "../check.ts";
import { actorData, CASTER, OURS, sceneData, SPELL, THEIRS, unitIn } from "../test-scene.ts";
import { throwaway } from "../trial.ts";

export const DOCUMENT_CHECKS = [
  check("actor.create", null, async (trial) => {
    await Actor.createDocuments(actorData(trial).map(throwaway), {
      keepId: true,
      keepEmbeddedIds: true,
    });
    demand(profileModelOf(trial.actor("troops")), "our data model on a unit");
    demand(trial.actor("caster").items.has(SPELL), "an inline item, with the id that we gave it");
  }),
  check("actor.defaults", "actor.create", (trial) => {
    const actor = trial.actor("troops");
    same("the picture", actor.img, emblem("unit"));
    demand(storedValue(actor, "system.status.frontage"), "the frontage that _preCreate stores");
    same("the prototype's picture", storedValue(actor, "prototypeToken.texture.src"), actor.img);
  }),
  check("actor.update", "actor.create", async (trial) => {
    const actor = trial.actor("troops");
    for (const faced of [["cavalry", "magic"], ["gunpowder"], []]) {
      await actor.update(
        { "system.status.faced": [...faced] } as object,
        { ...OWN_WRITE } as object,
      );
      same("an array, replaced whole,", profileModelOf(actor)!.status.faced, faced);
    }
    same("a value beside it", profileModelOf(actor)!.profile.figures, 12);
  }),
  check("scene.create", "actor.create", async (trial) => {
    await Scene.createDocuments([throwaway(sceneData(trial))], {
      keepId: true,
      keepEmbeddedIds: true,
    });
    for (const id of [OURS, THEIRS, CASTER]) unitIn(trial, id);
    const { table, toPixels } = scaleOf(trial.scene);
    same("the table's size", [table.width, table.depth], [24, 20]);
    same("its corner", toPixels({ x: 0, y: 0 }), { x: 300, y: 250 });
    demand(!trial.scene.active, "the scene to stay inactive");
  }),
  check("folder.flags", null, async () => {
    const path = `flags.${SYSTEM_ID}.probe`;
    const [folder] = await Folder.createDocuments([
      throwaway({ name: "Self-test", type: "Actor" }),
    ]);
    for (const value of [{ kept: true }, null]) {
      await folder.update({ [path]: structuredClone(value) } as object);
      same("a flag", storedValue(folder, path) ?? null, value);
    }
  }),
  check("journal.html", null, async () => {
    const content = `<table class="mz-table"><tbody><tr><td>1</td></tr></tbody></table>`;
    const pages = [{ name: "Self-test", type: "text", text: { content } }];
    const [entry] = await JournalEntry.createDocuments([throwaway({ name: "Self-test", pages })]);
    same("a stored table", entry.pages.contents[0]?.text.content, content);
  }),
  check("region.terrain", "scene.create", (trial) => {
    const [hill] = groundOf(trial.scene);
    same("the terrain", hill?.terrain, "hill");
    const corners = hill.rings.flat().map(({ x, y }) => [x, y].join());
    same("its corners", corners.sort(), ["1,1", "1,3", "4,1", "4,3"]);
  }),
  check("chat.whisper", null, async () => {
    const whisper = [game.user!.id];
    const data = throwaway({ content: "<p>Self-test</p>", whisper });
    const message = await ChatMessage.create(data, { ...OWN_WRITE } as object);
    const { _source, author } = demand(message, "a new message") as MessageDoc;
    same("who may read it", _source.whisper, [game.user!.id]);
    demand(author?.isGM, "the GM as its author");
  }),
];
