import { battleModelOf } from "../../orders/battles.ts";
import { storedValue } from "../../orders/documents.ts";
import { createEdit, deleteEdit, updateEdit } from "../../orders/queue/edits.ts";
import { writeEdits } from "../../orders/queue/writes.ts";
import { check, demand, same, until } from "../check.ts";
import { OURS } from "../test-scene.ts";
import type { Trial } from "../trial.ts";
import { extraToken } from "./tokens.ts";

/** An encounter that is no battle, with one combatant, until the check ends. */
async function encounter(trial: Trial, tokenId: string): Promise<CombatDoc> {
  const [_id, scene] = [foundry.utils.randomID(), trial.ids.scene];
  const combatants = [{ _id: foundry.utils.randomID(), tokenId, sceneId: scene }];
  await writeEdits([createEdit("Combat", null, { _id, scene, combatants })]);
  const combat = demand(game.combats!.get(_id), "a new Combat");
  trial.afterwards(() => writeEdits([deleteEdit(combat)]));
  return combat;
}

export const RECORD_CHECKS = [
  check("combat.record", "scene.create", async (trial) => {
    const combat = await encounter(trial, OURS);
    same("a plain encounter's step", battleModelOf(combat).step, "deployment");
    const [combatant] = combat.combatants.contents;
    for (const threat of [{ hits: 2, away: 90 }, { hits: 3, away: 90 }, null]) {
      await writeEdits([updateEdit(combatant, { "system.threat": threat })]);
      same("a group that can be null", storedValue(combatant, "system.threat"), threat);
    }
    same("Foundry's own round and turn", [combat.round, combat.turn], [0, null]);
  }),
  check("combat.leave", "scene.create", async (trial) => {
    const token = await extraToken(trial, {});
    const combat = await encounter(trial, token.id!);
    await writeEdits([deleteEdit(token)]);
    await until(() => !combat.combatants.size, "a deleted token's combatant to go with it");
  }),
];
