import type { Point } from "../../rules/geometry/point.ts";
import { corners } from "../../rules/geometry/rect.ts";
import { spaceOf } from "../camera.ts";
import { clearSpace, freeSpace } from "../free-space.ts";
import { layers } from "../layers.ts";
import { followPlates } from "../scene-view.ts";
import { boxAt, covered, placeBeside } from "./tip-place.ts";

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

/** The share of the window's height that a tip may take before it leaves out the dice. */
const TALLEST = 0.6;

/** The outlines of what the tip on show must not cover. */
let subjects: readonly Point[][] = [];
/** The outlines of the name plates, which it would rather not. */
let plates: readonly Point[][] = [];

/** Where it does not fit, it first goes over the floating cards, and then leaves out the dice. */
export function placeTip(): void {
  if (box.hidden || !layers) return;
  const spaces = subjects.map(spaceOf);
  const cards = document.querySelectorAll<HTMLElement>("#chat-notifications .message");
  const hasCards = [...cards].some((card) => card.offsetHeight);
  const rooms = hasCards ? [clearSpace(), freeSpace()] : [freeSpace()];
  const bar = [...(document.querySelector("#maztica-order-bar:not(.is-away)")?.children ?? [])];
  const others = [...bar.map((part) => part.getBoundingClientRect()), ...plates.map(spaceOf)];
  for (const isBrief of [false, true]) {
    box.classList.toggle("is-brief", isBrief);
    const size = { width: box.offsetWidth, height: box.offsetHeight };
    if (!isBrief && size.height > TALLEST * innerHeight) continue;
    for (const room of rooms) {
      const corner = placeBeside(size, spaces, room, others);
      box.style.translate = `${Math.round(corner.x)}px ${Math.round(corner.y)}px`;
      if (!covered(boxAt(corner, size), spaces)) return;
    }
  }
}

Hooks.on("canvasPan", placeTip);
followPlates((boxes) => {
  plates = boxes.map(corners);
  placeTip();
});

/** A drag changes only the tip's words, and new elements would have to be styled in every frame. */
function showParts(parts: HTMLElement[]): void {
  const shown = [...box.children];
  const isText = (part: Element): boolean =>
    part.firstChild instanceof Text && part.childNodes.length === 1;
  const isAlike = (part: Element, at: number): boolean =>
    isText(part) && isText(shown[at]) && part.cloneNode().isEqualNode(shown[at].cloneNode());
  if (parts.length !== shown.length || !parts.every(isAlike)) return box.replaceChildren(...parts);
  parts.forEach((part, at) => (shown[at].firstChild!.nodeValue = part.textContent));
}

/** `about` are the things on the table that the tip stands beside, the pointer's first. */
export function showTip(
  { title, details, warning, refusal }: Tip,
  about: readonly Point[][],
): void {
  showParts([
    element("strong", "", title),
    ...details.map((detail) => (typeof detail === "string" ? element("p", "", detail) : detail)),
    ...(warning ? [element("p", "mz-tip-warning", warning)] : []),
    ...(refusal ? [element("p", "mz-tip-refusal", refusal)] : []),
  ]);
  box.hidden = false;
  subjects = about;
  placeTip();
}

export function isInTip(part: HTMLElement): boolean {
  return !box.hidden && box.contains(part);
}

export function hideTip(): void {
  box.toggleAttribute("hidden", true);
}
