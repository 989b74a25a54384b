import type { ChatMessage } from "../../documents/chat-message.ts";

const NOTIFY_DURATION = 5000;

const stack = (): HTMLElement => document.querySelector("#chat-notifications .chat-log")!;

function floatingCard(id: string): Element | null {
  return stack().querySelector(`:scope > [data-message-id="${id}"]`);
}

export function dropFloatingCard(id: string): void {
  floatingCard(id)?.remove();
}

/** A new message floats over the canvas for a while. An update only changes a card that still does. */
export async function floatCard(message: ChatMessage, isNew: boolean): Promise<void> {
  if (!isNew && !floatingCard(message.id)) return;
  const card = await message.renderHTML();
  if (!isNew) return floatingCard(message.id)?.replaceWith(card);
  stack().append(card);
  setTimeout(dropFloatingCard, NOTIFY_DURATION, message.id);
}
