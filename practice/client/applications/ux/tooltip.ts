import { game } from "../../globals.ts";
import { cleanHTML, element, html } from "../markup.ts";

const DELAY_MS = 500;
const MARGIN = 5;
const CARRIERS = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

const tip = element(html`<aside id="tooltip" role="tooltip" popover="manual"></aside>`);
let pending: number | undefined;

/** `data-tooltip` is a translation key or HTML; only `data-tooltip-text` is plain text. */
function fill(target: HTMLElement, given: { text?: string; html?: string }): void {
  const { tooltip: key, tooltipText, tooltipHtml } = target.dataset;
  const markup = given.html ?? tooltipHtml;
  const text = given.text ?? tooltipText;
  if (markup) tip.innerHTML = cleanHTML(markup);
  else if (text || !key) tip.textContent = text || target.ariaLabel;
  else tip.innerHTML = game.i18n.has(key) ? game.i18n.localize(key) : cleanHTML(key);
}

function placeBeside(target: HTMLElement): void {
  const box = target.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tip;
  const direction =
    target.closest<HTMLElement>("[data-tooltip-direction]")?.dataset.tooltipDirection ??
    (box.bottom + height + MARGIN > innerHeight ? "UP" : "DOWN");
  let left = box.left + (box.width - width) / 2;
  let top = box.top + (box.height - height) / 2;
  if (direction === "UP") top = box.top - height - MARGIN;
  if (direction === "DOWN") top = box.bottom + MARGIN;
  if (direction === "LEFT") left = box.left - width - MARGIN;
  if (direction === "RIGHT") left = box.right + MARGIN;
  tip.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px`;
  tip.style.top = `${Math.max(MARGIN, top)}px`;
}

export const tooltip = {
  activate(target: HTMLElement, given: { text?: string; html?: string } = {}): void {
    fill(target, given);
    if (!target.isConnected || !tip.hasChildNodes()) return;
    document.body.append(tip);
    tip.showPopover();
    placeBeside(target);
  },

  deactivate(): void {
    clearTimeout(pending);
    tip.remove();
  },
};

export function showTooltips(): void {
  let current: HTMLElement | null = null;
  document.body.addEventListener("pointerover", (event) => {
    const target = (event.target as Element).closest<HTMLElement>(CARRIERS);
    if (target === current) return;
    current = target;
    tooltip.deactivate();
    if (target) pending = window.setTimeout(() => tooltip.activate(target), DELAY_MS);
  });
  document.body.addEventListener("pointerdown", tooltip.deactivate);
}
