import type { Point } from "../../rules/geometry/point.ts";

export interface Tip {
  title: string;
  details: (string | HTMLElement)[];
  warning?: string;
  refusal?: string;
}

/** Pixels between the pointer and the tip, and between the tip and the window's edge. */
const MARGIN = 18;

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

export function showTip({ title, details, warning, refusal }: Tip, at: Point): void {
  box.replaceChildren(
    element("strong", "", title),
    ...details.map((detail) => (typeof detail === "string" ? element("p", "", detail) : detail)),
    ...(warning ? [element("p", "mz-tip-warning", warning)] : []),
    ...(refusal ? [element("p", "mz-tip-refusal", refusal)] : []),
  );
  box.hidden = false;
  // Percentages flip the tip away from the nearer edge without measuring it, which would force a layout.
  const across = at.x > innerWidth * 0.55 ? `-100% - ${MARGIN}px` : `${MARGIN}px`;
  const down = at.y > innerHeight * 0.5 ? `-100% - ${MARGIN}px` : `${MARGIN}px`;
  box.style.translate = `calc(${at.x}px + ${across}) calc(${at.y}px + ${down})`;
}

export function hideTip(): void {
  box.hidden = true;
}
