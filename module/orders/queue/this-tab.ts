import { worldFormat } from "../../data/migrations/format.ts";
import { keepsRecords } from "../../data/record-keeper.ts";
import { t } from "../../i18n.ts";
import { SYSTEM_ID } from "../../system.ts";
import { warn } from "../notify.ts";
import { onDemand } from "../on-demand.ts";
import { gamemasterIsHere } from "../players.ts";
import { Channel } from "./channel.ts";
import type { Store } from "./host.ts";
import { runsOrders, takeLease } from "./lease.ts";
import { ledger, writeLedger } from "./ledger.ts";
import { startRunner, type Runner } from "./runner.ts";
import { createSender } from "./sender.ts";

const CHANNEL = `system.${SYSTEM_ID}`;

const carryOut = onDemand(() => import("./carry-out.ts"));

const store: Store = {
  user: (id) => game.users!.get(id),
  gamemasterIsHere,
  runsOrders,
  takeLease,
  ledger,
  writeLedger,
  format: worldFormat,
  write: async (edits) => (await carryOut()).write(edits),
  deciderOf: async (kind) => (await carryOut()).deciderOf(kind),
  async migrate() {
    const { migrate } = await import("../migrations/migrate.ts");
    await migrate((await import("../migrations/steps.ts")).STEPS, runsOrders);
  },
};

const channel = new Channel({
  userId: () => game.user!.id!,
  emit: (message) => game.socket!.emit(CHANNEL, message),
});

export const send = createSender(store, channel);

let runner: Runner | undefined;

export function watchPending(): void {
  runner?.watchPending();
}

export function startQueue(): void {
  game.socket!.on(CHANNEL, channel.receive.bind(channel));
  if (!keepsRecords(game.user!)) return;
  runner = startRunner(store, channel, (problem) => {
    if (problem === "hanging") warn(t("Orders.hanging"));
    else ui.notifications!.error(t("Orders.Fault.olderData"), { permanent: true, console: false });
  });
  Hooks.on("updateUser", runner.resume);
  Hooks.on("userConnected", runner.resume);
  // Loaded now, so that the first order is as quick as any.
  void carryOut();
}
