import { FORMAT, worldFormat, worldIsNewer } from "../../data/migrations/format.ts";
import { keepsRecords } from "../../data/record-keeper.ts";
import { t } from "../../i18n.ts";
import { warn } from "../notify.ts";
import { runsOrders, takeLease } from "./lease.ts";
import { listen, tellAll, type Envelope } from "./channel.ts";
import type { Answer } from "./kinds.ts";
import { ledger } from "./ledger.ts";

/** A pending order that is this old has lost the tab that was writing it. */
const ABANDONED_MS = 8000;
/** A write that a broken connection has swallowed is never answered. */
const HANGING_MS = 30_000;
const REMEMBERED_ANSWERS = 200;

type Executor = typeof import("./carry-out.ts");

/** By order id; null while the order waits its turn. */
const answers = new Map<string, Answer | null>();
let line: Promise<void> = Promise.resolve();
let executor: Executor | undefined;
let hanging = false;
let watchdog: number | undefined;

/** From now on this tab acknowledges nothing, so that another takes over. */
function reportHanging(): void {
  hanging = true;
  warn(t("Orders.hanging"));
}

/** Runs `work` after all that is already waiting, with no order half written. */
function enqueue(work: (executor: Executor) => Promise<void>): void {
  const next = async (): Promise<void> => {
    const alarm = setTimeout(reportHanging, HANGING_MS);
    try {
      await work((executor ??= await import("./carry-out.ts")));
    } finally {
      clearTimeout(alarm);
      hanging = false;
    }
  };
  line = line.then(next).catch(console.error);
}

let upgradeFailed = false;

/** A half-written order is in the old format, so it is finished first. */
async function upgrade(): Promise<void> {
  if (worldFormat() >= FORMAT || upgradeFailed || !runsOrders() || ledger().pending) return;
  try {
    const { migrate } = await import("../migrations/migrate.ts");
    await migrate((await import("../migrations/steps.ts")).STEPS, runsOrders);
  } catch (error) {
    upgradeFailed = true;
    console.warn(error);
    ui.notifications!.error(t("Orders.Fault.olderData"), { permanent: true, console: false });
  }
}

function run(order: Envelope, senderId: string): void {
  const { id } = order;
  answers.set(id, null);
  if (answers.size > REMEMBERED_ANSWERS) answers.delete(answers.keys().next().value!);
  enqueue(async ({ settle, carryOut }) => {
    let answer: Answer | undefined = { fault: "broken" };
    try {
      await settle();
      await upgrade();
      if (worldFormat() === FORMAT) answer = await carryOut(order, game.users!.get(senderId)!);
      else answer = runsOrders() ? { fault: "olderData" } : undefined;
    } finally {
      if (answer) {
        answers.set(id, answer);
        tellAll({ type: "answer", id, answer });
      } else answers.delete(id);
    }
  });
}

function hear(order: Envelope, senderId: string): void {
  const { id } = order;
  const answer = answers.get(id);
  if (answer) tellAll({ type: "answer", id, answer });
  else if (worldIsNewer()) tellAll({ type: "answer", id, answer: { fault: "newerData" } });
  else if (hanging) return;
  else if (!runsOrders()) {
    if (order.unheard) void takeLease();
  } else if (answers.has(id)) tellAll({ type: "heard", id });
  else if (game.users!.get(senderId)) run(order, senderId);
}

function settleIfRunning(): void {
  if (runsOrders()) enqueue(({ settle }) => settle().then(upgrade));
}

/** Another GM's tab finishes an abandoned order even when nobody is left to ask for it. */
export function watchPending(): void {
  clearTimeout(watchdog);
  if (!keepsRecords(game.user!) || !ledger().pending) return;
  watchdog = window.setTimeout(() => {
    if (!runsOrders()) void takeLease();
  }, ABANDONED_MS);
}

/** A GM's tab takes the lease as it loads. */
export async function startRunner(): Promise<void> {
  listen((message, senderId) => {
    if (message.type === "order") hear(message, senderId);
  });
  if (worldIsNewer()) return;
  Hooks.on("updateUser", settleIfRunning);
  Hooks.on("userConnected", settleIfRunning);
  await takeLease();
}
