import { game } from "../../globals.ts";
import type { Data } from "../../utils.ts";
import { cleanHTML, element, html } from "../markup.ts";

const LIFETIME_MS = 5000;
const MOST_SHOWN = 5;

interface NoticeOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  console?: boolean;
}

interface Notice {
  id: number;
  type: string;
  message: string;
  element: HTMLElement;
  remove(): void;
}

export const noticeList = element(html`<ol id="notifications" aria-live="polite"></ol>`);
let lastId = 0;

function localizedOf(message: string | Error, { localize, format }: NoticeOptions): string {
  if (message instanceof Error) return html`${message.message}`.toString();
  if (!format) return localize ? game.i18n.localize(message) : message;
  const escaped = Object.entries(format).map(([key, value]) => [key, html`${value}`.toString()]);
  return game.i18n.format(message, Object.fromEntries(escaped));
}

/** As in Foundry, a message is HTML: the caller escapes what users wrote. */
function notify(given: string | Error, type = "info", options: NoticeOptions = {}): Notice {
  const message = localizedOf(given, options);
  const item = element(html`<li class="notification ${type}"><p></p></li>`);
  item.firstElementChild!.innerHTML = cleanHTML(message);
  const remove = (): void => item.remove();
  item.addEventListener("click", remove);
  noticeList.prepend(item);
  noticeList.children[MOST_SHOWN]?.remove();
  if (!options.permanent) setTimeout(remove, LIFETIME_MS);
  if (given instanceof Error && options.console !== false) console.error(given);
  return { id: ++lastId, type, message, element: item, remove };
}

const ofType =
  (type: string) =>
  (message: string | Error, options?: NoticeOptions): Notice =>
    notify(message, type, options);

export const notifications = {
  notify,
  info: ofType("info"),
  success: ofType("success"),
  warn: ofType("warning"),
  error: ofType("error"),
  remove: (notice: Notice): void => notice.remove(),
  clear: (): void => noticeList.replaceChildren(),
};
