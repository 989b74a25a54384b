import type { Dice } from "../../rules/dice.ts";
import { logEdits } from "../log/log-edits.ts";
import { cardEdits } from "./card-edits.ts";
import { rollDiceFirst } from "./dice-so-nice.ts";
import { isEmpty, type Edit } from "./edits.ts";
import type { Decide } from "./host.ts";
import { handlerOf } from "./kinds.ts";
import { runsOrders } from "./lease.ts";
import { writeEdits } from "./writes.ts";

/** As Foundry's own dice turn its generator's numbers into faces. */
function rollDice(count: number, faces: number): number[] {
  return Array.from({ length: count }, () => Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces));
}

export async function deciderOf(kind: string): Promise<Decide | undefined> {
  const handler = await handlerOf(kind);
  if (!handler) return undefined;
  return async ({ id, payload }, sender, serial) => {
    let rolled = false;
    const dice: Dice = (count, faces) => {
      rolled ||= count > 0;
      return rollDice(count, faces);
    };
    const result = await handler(payload, { sender: game.users!.get(sender)!, dice });
    if (!("edits" in result)) return result;
    const edits = result.edits.filter((edit) => !isEmpty(edit));
    const entry = { order: id, serial, sender, rolled: rolled || !!result.revealing };
    return {
      scope: result.scope,
      edits: [...edits, ...logEdits({ ...result, edits }, entry), ...cardEdits(result, entry)],
    };
  };
}

export async function write(edits: Edit[]): Promise<boolean> {
  const due = await rollDiceFirst(edits);
  return runsOrders() && writeEdits(due);
}
