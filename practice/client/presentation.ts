import { ui } from "./globals.ts";
import type { ClientDocument } from "./documents/document.ts";
import type { Data } from "./utils.ts";

export interface RenderedApp {
  render(options?: boolean | Data, more?: Data): unknown;
  close(options?: Data): unknown;
}

export interface Placeable {
  _onCreate?(data: Data, options: Data, userId: string): void;
  _onUpdate?(changed: Data, options: Data, userId: string): void;
  _onDelete?(options: Data, userId: string): void;
}

interface Presentation {
  createSheet(document: ClientDocument): RenderedApp | null;
  placeableFor(document: ClientDocument): Placeable | null;
  renderMessage(message: ClientDocument): Promise<HTMLElement>;
}

/** What documents need of the interface; filled at start-up, since the interface imports them. */
export const presentation = {} as Presentation;

export function notifyError(text: string): void {
  (ui.notifications as { error(text: string): unknown }).error(text);
}
