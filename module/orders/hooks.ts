import type { BattleEvent } from "../rules/battle/events.ts";
import { battleById } from "./battles.ts";
import { loggedOrder, reportsOf } from "./log/history.ts";
import { ledger, type Pending } from "./queue/ledger.ts";
import { documentAt } from "./queue/progress.ts";
import { unitsIn, type Report } from "./report.ts";

const EVENT_HOOKS: Partial<Record<BattleEvent["type"], string>> = {
  stepOpened: "step",
  check: "morale",
  result: "result",
};

function fire(hook: string, details: object): void {
  (Hooks.callAll as (hook: string, details: object) => unknown)(`maztica.${hook}`, details);
}

function fireHooks(order: Pending): void {
  const reports = foundry.utils.deepClone(reportsOf(loggedOrder(order.id)));
  if (!reports.length) return;
  const combat = battleById(order.scope ?? "") ?? null;
  const cast: Report["cast"] = Object.assign({}, ...reports.map((report) => report.cast));
  const tokenOf = (id: string | null): object | null => {
    const uuid = id && cast[id]?.uuid;
    const document = uuid ? documentAt(uuid) : undefined;
    return document?.documentName === "Token" ? document : null;
  };
  const events = reports
    .flatMap((report) => report.events)
    .filter((event) => unitsIn(event).every((id) => !id || id in cast));
  const { cause, unit, side } = reports.find((report) => report.unit) ?? reports[0];
  fire("order", { combat, token: tokenOf(unit), type: cause, unit, side, events });
  for (const { casting } of reports) {
    if (casting) fire("spell", { combat, token: tokenOf(unit), unit, ...casting });
  }
  for (const event of events) {
    const hook = EVENT_HOOKS[event.type];
    const token = tokenOf(("unit" in event && event.unit) || null);
    if (hook) fire(hook, { combat, token, ...event });
  }
}

let underWay: Pending | null = null;

/** Tells other modules, on every client, of the order that the ledger has just seen finished. */
export function announceToModules(): void {
  const [order, { pending, finished }] = [underWay, ledger()];
  underWay = pending;
  if (order && order.id !== pending?.id && finished.includes(order.id)) fireHooks(order);
}
