import type { Dice } from "../../rules/dice.ts";
import type { UserDoc } from "../documents.ts";
import { logEdits } from "../log/log-edits.ts";
import { runsOrders } from "./lease.ts";
import { cardEdits } from "./card-edits.ts";
import type { Envelope } from "./channel.ts";
import { rollDiceFirst } from "./dice-so-nice.ts";
import { isEmpty, reversed } from "./edits.ts";
import { handlerOf, type Answer } from "./kinds.ts";
import { ledger, writeLedger, type Pending } from "./ledger.ts";
import { writeEdits } from "./writes.ts";

const REMEMBERED_ORDERS = 32;

/** The last order that this tab decided. */
let latest = { id: "", serial: 0 };

/** As Foundry's own dice turn its generator's numbers into faces. */
function rollDice(count: number, faces: number): number[] {
  return Array.from({ length: count }, () => Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces));
}

/** Writes a pending order whole, or takes back the part that was written. */
async function complete(pending: Pending): Promise<Answer | undefined> {
  const { id, edits, failed } = pending;
  const due = await rollDiceFirst(edits);
  const written = runsOrders() && (await writeEdits(due));
  if (!runsOrders()) return undefined;
  if (written) {
    const finished = [...ledger().finished, ...(failed ? [] : [id])].slice(-REMEMBERED_ORDERS);
    // Should this fail, finishing the order once more would write nothing.
    await writeLedger({ pending: null, finished }).catch(console.warn);
    if (!failed) return { done: true };
  } else if (!failed) {
    const back: Pending = { ...pending, edits: edits.map(reversed), failed: true };
    await writeLedger({ pending: back }).catch(console.warn);
    return complete(back);
  }
  return { fault: "writeFailed" };
}

/** Finishes the order that a tab left half written. */
export async function settle(): Promise<void> {
  const { pending } = ledger();
  if (!pending || !runsOrders()) return;
  // A tab that had hung can still note an order, decided before those that this one has run since.
  const overtaken = pending.serial <= latest.serial && pending.id !== latest.id;
  await (overtaken ? writeLedger({ pending: null }) : complete(pending));
}

/** Gives no answer if this tab has lost the lease: the sender asks again, and the next one answers. */
export async function carryOut(order: Envelope, sender: UserDoc): Promise<Answer | undefined> {
  const handler = await handlerOf(order.kind);
  if (!runsOrders()) return undefined;
  if (ledger().finished.includes(order.id)) return { done: true };
  if (!handler) return { fault: "malformed" };

  let rolled = false;
  const dice: Dice = (count, faces) => {
    rolled ||= count > 0;
    return rollDice(count, faces);
  };
  const result = await handler(order.payload, { sender, dice });
  if (!("edits" in result)) return result;

  const serial = Math.max(ledger().serial, latest.serial) + 1;
  const edits = result.edits.filter((edit) => !isEmpty(edit));
  const entry = {
    order: order.id,
    serial,
    sender: sender.id!,
    rolled: rolled || !!result.revealing,
  };
  const all = [...edits, ...logEdits({ ...result, edits }, entry), ...cardEdits(result, entry)];
  if (all.length === 0) return { done: true };
  latest = { id: order.id, serial };
  const pending: Pending = {
    ...latest,
    scope: result.scope,
    edits: JSON.parse(JSON.stringify(all)),
  };
  await writeLedger({ pending, serial }).catch(console.warn);
  if (!runsOrders()) return undefined;
  return ledger().pending?.id === order.id ? complete(pending) : { fault: "writeFailed" };
}
