import { inOwnLanguage } from "../content/translations.ts";
import { FORMAT } from "../data/migrations/format.ts";
import { t } from "../i18n.ts";
import { entriesOf, type Entry, type StoredCard } from "../orders/queue/cards.ts";
import { rendererOf, type CardBody } from "./card-kinds.ts";
import { linkRules } from "./rule-links.ts";
import { renderChatTemplate } from "./templates.ts";
import { bindUndoButtons } from "./undo-buttons.ts";

async function bodyOf({ kind, format }: StoredCard, { data }: Entry): Promise<CardBody> {
  const render = format <= FORMAT ? await rendererOf(kind) : undefined;
  return render?.(data as never) ?? { title: t("Card.newer"), html: "" };
}

/** The shared card that was shown last. Each move adds to it, and would draw it all again. */
let latest = { shared: "", bodies: new Map<string, Promise<CardBody>>() };

function keptBodyOf(card: StoredCard, entry: Entry): Promise<CardBody> {
  if (card.shared === null) return bodyOf(card, entry);
  if (card.shared !== latest.shared) latest = { shared: card.shared, bodies: new Map() };
  if (!latest.bodies.has(entry.order)) latest.bodies.set(entry.order, bodyOf(card, entry));
  return latest.bodies.get(entry.order)!;
}

function drawWhenOpened(fold: Element, details: () => Promise<string>): void {
  const body = fold.querySelector<HTMLElement>(".mz-entry-body")!;
  const draw = async (): Promise<void> => {
    body.innerHTML = await details();
    linkRules(body);
  };
  fold.addEventListener("toggle", () => void draw(), { once: true });
}

/**
 * Puts a card, in this viewer's language, in the place of its message's plain summary.
 * Whatever other modules have added to the message stays.
 */
export async function showCard(message: HTMLElement, card: StoredCard): Promise<void> {
  const content = message.querySelector<HTMLElement>(".message-content");
  const entries = await Promise.all(
    entriesOf(card).map(async (entry) => ({
      ...(await keptBodyOf(card, entry)),
      order: entry.order,
      undone: entry.undone,
      mayUndo: entry.undo,
    })),
  );
  if (!content || !entries.length) return;
  const [{ title, subtitle }] = entries;
  const shared = card.shared !== null;
  const html = await renderChatTemplate("frame", {
    title,
    subtitle,
    entries: entries.map((it) => ({ ...it, details: !!it.details })),
    shared,
  });
  const summary = content.querySelector(".mz-summary");
  if (summary) summary.outerHTML = html;
  else content.insertAdjacentHTML("afterbegin", html);
  for (const node of message.querySelector(".message-sender")?.childNodes ?? []) {
    const name = node.nodeValue?.trim();
    if (name) node.nodeValue = node.nodeValue!.replace(name, () => inOwnLanguage(name));
  }
  for (const { order, details } of entries) {
    const fold =
      details && content.querySelector(`[data-order="${CSS.escape(order)}"] .mz-details`);
    if (fold) drawWhenOpened(fold, details);
  }
  linkRules(content);
  bindUndoButtons(content);
}
