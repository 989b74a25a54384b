import { clearSpace, freeSpace, type Space } from "../free-space.ts";
import { placeBeside } from "./tip-place.ts";

export interface Tip {
  title: string;
  details: (string | HTMLElement)[];
  warning?: string;
  refusal?: string;
}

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

/** What the tip on show must not cover. */
let subjects: readonly Space[] = [];

function place(): void {
  if (box.hidden) return;
  const hasCards = !!document.querySelector("#chat-notifications .message");
  const room = hasCards ? clearSpace() : freeSpace();
  const size = { width: box.offsetWidth, height: box.offsetHeight };
  const bar = document.getElementById("maztica-order-bar");
  const panel = bar?.querySelector(".mz-bar-panel")?.getBoundingClientRect();
  const { x, y } = placeBeside(size, subjects, room, panel ? [panel] : []);
  box.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
}

// The odds fill in later, and make the tip larger.
new ResizeObserver(place).observe(box);

/** `about` are the parts of the window that the tip stands beside, the pointer's first. */
export function showTip({ title, details, warning, refusal }: Tip, about: readonly Space[]): void {
  box.replaceChildren(
    element("strong", "", title),
    ...details.map((detail) => (typeof detail === "string" ? element("p", "", detail) : detail)),
    ...(warning ? [element("p", "mz-tip-warning", warning)] : []),
    ...(refusal ? [element("p", "mz-tip-refusal", refusal)] : []),
  );
  box.hidden = false;
  subjects = about;
  place();
}

export function hideTip(): void {
  box.hidden = true;
}
