import { inOwnLanguage } from "../content/translations.ts";
import { FORMAT } from "../data/migrations/format.ts";
import { t } from "../i18n.ts";

import { onDemand } from "../orders/on-demand.ts";
import { entriesOf, type Entry, type StoredCard } from "../orders/queue/cards.ts";

import { renderView } from "../render-view.ts";
import { describeRules, linkRules } from "./rule-links.ts";

import { bindUndoButtons } from "./undo-buttons.ts";

/** Something beneath a card's lines, which is drawn only when somebody opens it. */
export interface Fold {
  label: string;
  draw(): Promise<string>;
}

/** One order's part of a card. The title and subtitle are plain text. */
export interface CardBody {
  title: string;
  subtitle?: string;
  html: string;
  folds?: Fold[];
  /** It tells of a battle, as the tracker does too. */
  isOfBattle?: boolean;
}

/** What words each kind of card's data, on each viewer's client. */
const RENDERERS = new Map<string, () => Promise<(data: never) => Promise<CardBody>>>([
  ["battle", onDemand(async () => (await import("./battle/card.ts")).renderReport)],
  ["ball", onDemand(async () => (await import("./ball-game/card.ts")).renderCard)],
]);

async function bodyOf({ kind, format }: StoredCard, { data }: Entry): Promise<CardBody> {
  const render = format <= FORMAT ? await RENDERERS.get(kind)?.() : undefined;
  return render?.(data as never) ?? { title: t("Card.newer"), html: "" };
}

async function elementOf(template: string, context: object): Promise<HTMLElement> {
  const holder = document.createElement("div");
  holder.innerHTML = await renderView(`chat/${template}`, context);
  return holder.firstElementChild as HTMLElement;
}

let lastFrame: { heading: string; element: Promise<HTMLElement> } | undefined;

/** An empty card. One after another has the same heading. */
async function newFrame({ title, subtitle }: CardBody, shared: boolean): Promise<HTMLElement> {
  const context = { title, subtitle, shared };
  const heading = JSON.stringify(context);
  if (lastFrame?.heading !== heading) lastFrame = { heading, element: elementOf("frame", context) };
  return (await lastFrame.element).cloneNode(true) as HTMLElement;
}

/** With an element to make copies of. */
type DrawnEntry = CardBody & { element: HTMLElement };

async function drawEntry(card: StoredCard, entry: Entry): Promise<DrawnEntry> {
  const body = await bodyOf(card, entry);
  const { order, undone, undo: mayUndo } = entry;
  const context = { ...body, order, undone, mayUndo, shared: card.shared !== null };
  const element = await elementOf("entry", context);
  describeRules(element);
  return { ...body, element };
}

/** The message that was shown last. It is shown in the log and over the map, and again as it grows. */
let latest = { id: "", entries: new Map<string, Promise<DrawnEntry>>() };

function keptEntry(id: string, card: StoredCard, entry: Entry): Promise<DrawnEntry> {
  if (id !== latest.id) latest = { id, entries: new Map() };
  const key = `${entry.order} ${entry.undone}`;
  if (!latest.entries.has(key)) latest.entries.set(key, drawEntry(card, entry));
  return latest.entries.get(key)!;
}

function drawWhenOpened(element: Element, fold: Fold): void {
  const body = element.querySelector<HTMLElement>(".mz-entry-body")!;
  const draw = async (): Promise<void> => {
    body.innerHTML = await fold.draw();
    describeRules(body);
  };
  element.addEventListener("toggle", () => void draw(), { once: true });
}

/**
 * Puts a card, in this viewer's language, in the place of its message's plain summary.
 * Whatever other modules have added to the message stays.
 */
export async function showCard(message: HTMLElement, id: string, card: StoredCard): Promise<void> {
  const content = message.querySelector<HTMLElement>(".message-content");
  const entries = await Promise.all(entriesOf(card).map((entry) => keptEntry(id, card, entry)));
  if (!content || !entries.length) return;
  const frame = await newFrame(entries[0], card.shared !== null);
  for (const { element, folds } of entries) {
    const copy = frame.appendChild(element.cloneNode(true) as HTMLElement);
    if (!folds?.length) continue;
    copy.querySelectorAll(".mz-details").forEach((it, at) => drawWhenOpened(it, folds[at]));
  }
  linkRules(frame);
  bindUndoButtons(frame);
  const summary = content.querySelector(".mz-summary");
  if (summary) summary.replaceWith(frame);
  else content.prepend(frame);
  message.classList.add("mz-message");
  message.classList.toggle("mz-of-battle", !!entries[0].isOfBattle);
  for (const node of message.querySelector(".message-sender")?.childNodes ?? []) {
    const name = node.nodeValue?.trim();
    if (name) node.nodeValue = node.nodeValue!.replace(name, () => inOwnLanguage(name));
  }
}
