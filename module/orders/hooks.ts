import type { BattleEvent } from "../rules/battle/events.ts";
import { battleById } from "./battles.ts";
import type { MessageDoc } from "./documents.ts";
import { CARD_PATH, cardOf, isCardEdit, type Entry, type StoredCard } from "./queue/cards.ts";
import type { Edit } from "./queue/edits.ts";
import { ledger, type Pending } from "./queue/ledger.ts";
import { documentAt, targetOf } from "./queue/progress.ts";
import { unitsIn, type Report } from "./report.ts";

interface Posting {
  kind?: string;
  whisper: readonly (string | null)[];
  entry?: Entry | null;
}

/** Read from the write and not from the chat log, since a module may have vetoed the card. */
function postingOf(edit: Edit, order: string): Posting | undefined {
  if (!isCardEdit(edit) || edit.type === "setting") return undefined;
  if (edit.type !== "update") {
    const card = foundry.utils.getProperty(edit.data, CARD_PATH) as StoredCard;
    const { whisper = [] } = edit.data as Partial<Posting>;
    return { kind: card.kind, whisper, entry: card.entries[order] };
  }
  const message = targetOf(edit) as MessageDoc | undefined;
  const added = edit.changes.find(({ path }) => path === `${CARD_PATH}.entries.${order}`);
  const entry = added?.after as Entry | undefined;
  return message && { kind: cardOf(message)?.kind, whisper: message.whisper, entry };
}

/** ambush.conceal: only what this user's own cards tell. */
function storiesOf({ id, edits }: Pending): Report[] {
  return edits.flatMap((edit) => {
    const { kind, whisper = [], entry } = postingOf(edit, id) ?? {};
    const isTold = !whisper.length || whisper.includes(game.user!.id!);
    return kind === "battle" && entry && isTold ? [structuredClone(entry.data as Report)] : [];
  });
}

const EVENT_HOOKS: Partial<Record<BattleEvent["type"], string>> = {
  stepOpened: "step",
  check: "morale",
  result: "result",
};

function fire(hook: string, details: object): void {
  (Hooks.callAll as (hook: string, details: object) => unknown)(`maztica.${hook}`, details);
}

function fireHooks(order: Pending): void {
  const stories = storiesOf(order);
  if (!stories.length) return;
  const combat = battleById(order.scope ?? "") ?? null;
  const cast: Report["cast"] = Object.assign({}, ...stories.map((report) => report.cast));
  const tokenOf = (id: string | null): object | null => {
    const uuid = id && cast[id]?.uuid;
    const document = uuid ? documentAt(uuid) : undefined;
    return document?.documentName === "Token" ? document : null;
  };
  const events = stories
    .flatMap((report) => report.events)
    .filter((event) => unitsIn(event).every((id) => !id || id in cast));
  const { cause, unit, side } = stories.find((report) => report.unit) ?? stories[0];
  fire("order", { combat, token: tokenOf(unit), type: cause, unit, side, events });
  for (const { casting } of stories) {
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
