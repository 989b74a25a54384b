import type { Point } from "../../rules/geometry/point.ts";
import { BAR_ROOM } from "../free-space.ts";

export interface Tip {
  title: string;
  details: (string | HTMLElement)[];
  warning?: string;
  refusal?: string;
}

/** In pixels. */
const MARGIN = 16;
const MOST_ROOM = 110;

/** An element that holds `content` as text, never as markup. */
export function element(
  tag: string,
  className: string,
  ...content: (string | HTMLElement)[]
): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...content);
  return made;
}

const box = Object.assign(element("div", "maztica"), {
  id: "maztica-tip",
  role: "status",
  hidden: true,
});
document.body.append(box);

/** `room` is the pixels to leave clear beside `at`, for a ghost or a target to be seen. */
export function showTip({ title, details, warning, refusal }: Tip, at: Point, room: number): void {
  box.replaceChildren(
    element("strong", "", title),
    ...details.map((detail) => (typeof detail === "string" ? element("p", "", detail) : detail)),
    ...(warning ? [element("p", "mz-tip-warning", warning)] : []),
    ...(refusal ? [element("p", "mz-tip-refusal", refusal)] : []),
  );
  box.hidden = false;
  const hasCards = !!document.querySelector("#chat-notifications .message");
  box.classList.toggle("is-beside-cards", hasCards);
  // Percentages place the tip without measuring it, which would force a layout.
  const aside = Math.min(room, MOST_ROOM) + MARGIN;
  const goesLeft = at.x > innerWidth * (hasCards ? 0.28 : 0.55);
  const across = goesLeft ? `${at.x - aside}px - 100%` : `${at.x + aside}px`;
  const x = `clamp(4px, ${across}, 100vw - var(--mz-tip-right) - 100%)`;
  const y = `clamp(4px, ${at.y}px - 50%, 100vh - var(--mz-clear-bottom, 0px) - ${BAR_ROOM}px - 100%)`;
  box.style.translate = `${x} ${y}`;
}

export function hideTip(): void {
  box.hidden = true;
}
