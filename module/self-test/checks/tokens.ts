import { profileModelOf } from "../../data/actors/profile-model.ts";
import { SIDE_FLAG } from "../../orders/campaign-flags.ts";
import { storedValue } from "../../orders/documents.ts";
import { isOwnWrite, OWN_WRITE } from "../../orders/own-write.ts";
import { tokenPlacement } from "../../orders/placement.ts";
import { createEdit, deleteEdit, updateEdit } from "../../orders/queue/edits.ts";
import { writeEdits } from "../../orders/queue/writes.ts";
import { check, demand, near, same } from "../check.ts";
import { OURS, SPELL, THEIRS, unitIn } from "../test-scene.ts";
import { throwaway, type Trial } from "../trial.ts";

/** One more token of the troops, until the check ends. */
export async function extraToken(trial: Trial, data: object): Promise<TokenDoc> {
  const _id = foundry.utils.randomID();
  const token = { _id, name: "extra", actorId: trial.ids.troops, x: 400, y: 900, ...data };
  await writeEdits([createEdit("Token", trial.scene, token)]);
  const made = trial.token(_id);
  trial.afterwards(() => writeEdits([deleteEdit(made)]));
  return made;
}

export const TOKEN_CHECKS = [
  check("token.actor", "scene.create", async (trial) => {
    const actors = [trial.token(OURS).actor!, trial.token(THEIRS).actor!];
    const wound = (wounds: number[]): Promise<boolean> =>
      writeEdits(actors.map((it, at) => updateEdit(it, { "system.status.wounds": wounds[at] })));
    for (const wounds of [
      [1, 2],
      [0, 0],
    ]) {
      demand(await wound(wounds), "the writes to be taken");
      same(
        "the wounds of two tokens of one actor",
        [OURS, THEIRS].map((id) => unitIn(trial, id).wounds),
        wounds,
      );
      same("their actor's", profileModelOf(trial.actor("troops"))!.status.wounds, 0);
    }
  }),
  check("token.place", "scene.create", async (trial) => {
    const token = trial.token(OURS);
    for (const place of [
      { x: 9.333, y: 15.1, facing: 37.5 },
      { x: 12, y: 16, facing: 180 },
    ]) {
      const fields = tokenPlacement(trial.scene, { ...unitIn(trial, OURS), ...place });
      demand(await writeEdits([updateEdit(token, fields)]), "the write to be taken");
      for (const key of ["x", "y", "facing"] as const) {
        near(key, unitIn(trial, OURS)[key], place[key], 1e-6);
      }
      same("the size", [token._source.width, token._source.height], [fields.width, fields.height]);
    }
  }),
  check("token.facing", "scene.create", async (trial) => {
    const token = trial.token(THEIRS);
    const x = token._source.x + 75;
    await token.move({ x, y: token._source.y }, { autoRotate: true });
    same("the place and turn after a drag", [token._source.x, token._source.rotation], [x, 0]);
  }),
  check("token.deploy", "scene.create", async (trial) => {
    const prototype = await trial.actor("caster").getTokenDocument({ x: 400, y: 900 });
    const { _id, ...data } = prototype.toObject();
    const token = await extraToken(trial, data);
    same("its kind", unitIn(trial, token.id!).profile.kind, "hero");
    const level = "firstLevel" in trial.scene && (trial.scene.firstLevel as { id: string });
    if (level) same("its Level", storedValue(token, "level"), level.id);
  }),
  check("token.delta", "scene.create", async (trial) => {
    const ownership = { [game.user!.id!]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    const items = [trial.actor("caster").items.get(SPELL)!.toObject()];
    const delta = { system: { figures: 5 }, items, ownership };
    const { id, actor } = await extraToken(trial, { actorLink: false, delta });
    const { figures, hits } = unitIn(trial, id!).profile;
    same("its own figures and its actor's Hits", [figures, hits], [5, 6]);
    demand(actor!.items.has(SPELL), "its own item");
    same("its own ownership", actor!.ownership[game.user!.id!], ownership[game.user!.id!]);
  }),
  check("token.copy", "scene.create", async (trial) => {
    const source = throwaway({ ...trial.actor("caster").toObject(), _id: null });
    const [original] = await Actor.createDocuments([source]);
    const { id } = await extraToken(trial, { actorId: original.id, [SIDE_FLAG]: "a" });
    const { profile } = unitIn(trial, id!);
    await original.update({ "system.hits": profile.hits + 1 } as object);
    await original.items.contents[0].delete();
    await original.createEmbeddedDocuments("Item", [{ name: "Later", type: "spell" }]);
    same("its roster line after its actor changed", unitIn(trial, id!).profile, profile);
    await trial.token(id!).actor!.createEmbeddedDocuments("Item", [{ name: "Own", type: "spell" }]);
    same("its newest spell", unitIn(trial, id!).profile.spells.at(-1)?.name, "Own");
  }),
  check("token.ownership", "scene.create", async (trial) => {
    const path = `ownership.${game.user!.id}`;
    const level = CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED;
    const token = await extraToken(trial, { actorLink: false });
    await writeEdits([updateEdit(token.actor!, { [path]: level })]);
    same("the level in the token's delta", storedValue(token, `delta.${path}`), level);
    demand(storedValue(trial.actor("troops"), path) !== level, "its actor to stay as it was");
  }),
  check("token.unlink", "scene.create", async (trial) => {
    const token = await extraToken(trial, { actorLink: true });
    demand(token.actor === trial.actor("troops"), "a linked token to have the world's actor");
    await writeEdits([updateEdit(token, { actorLink: false })]);
    demand(token.actor?.token === token, "an unlinked token to have its own at once");
  }),
  check("token.hooks", "scene.create", async (trial) => {
    const actor = (await extraToken(trial, { actorLink: false })).actor!;
    const heard: string[] = [];
    for (const hook of ["preUpdateActor", "updateActor"]) {
      trial.listen(hook, ({ uuid }: ActorDoc, _changes, options: object) => {
        if (uuid === actor.uuid && isOwnWrite(options)) heard.push(hook);
      });
    }
    await actor.update({ "system.status.lost": 1 } as object, { ...OWN_WRITE } as object);
    same("the hooks that saw our option", [...new Set(heard)], ["preUpdateActor", "updateActor"]);
    trial.listen("preUpdateActor", ({ uuid }: ActorDoc) => uuid !== actor.uuid);
    await actor.update({ "system.status.lost": 2 } as object);
    same("the losses after a cancelled write", profileModelOf(actor)!.status.lost, 1);
  }),
];
