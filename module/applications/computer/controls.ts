import type { Level } from "../../opponent/levels.ts";
import { battleOf } from "../../orders/battles.ts";
import { handOver, playSolo, takeBack, tellComputer } from "../../orders/computer/hand-over.ts";
import { computerOf, spanOf, type Span } from "../../orders/computer/seats.ts";
import { renderView } from "../../render-view.ts";
import type { SideId } from "../../rules/unit/record.ts";
import { patchInside } from "../base/patch.ts";
import { controlsView } from "./controls-view.ts";
import { warnNotDone } from "./solo.ts";

const ACTIONS: Record<string, (combat: CombatDoc, button: HTMLElement) => Promise<void>> = {
  seat(combat, { dataset }) {
    const [side, span] = [dataset.side as SideId, dataset.span as Span];
    return spanOf(combat, side) === span ? takeBack(combat, side) : handOver(combat, side, span);
  },
  halt: (combat) => tellComputer(combat, { halted: computerOf(combat).halted ? null : "asked" }),
  fast: (combat) => tellComputer(combat, { fast: !computerOf(combat).fast, acting: null }),
  level: (combat, { dataset }) => tellComputer(combat, { level: dataset.level as Level }),
  solo: playSolo,
};

function onClick(event: MouseEvent): void {
  const button = (event.target as Element).closest<HTMLElement>("[data-computer]");
  const combat = battleOf(game.scenes!.current);
  // The second click of a double click would take back what the first gave.
  if (!button || !combat || button.ariaDisabled === "true" || event.detail > 1) return;
  ACTIONS[button.dataset.computer!](combat, button).catch(warnNotDone);
}

/** What each tracker's slot shows, or is about to. */
const shown = new WeakMap<HTMLElement, string>();

async function showIn(slot: HTMLElement, view: object): Promise<void> {
  const json = JSON.stringify(view);
  if (shown.get(slot) === json) return;
  shown.set(slot, json);
  slot.addEventListener("click", onClick);
  const html = await renderView("computer/controls", { ...view, inMenu: "inMenu" in slot.dataset });
  // The buttons stay the same elements, or Stop would miss a click while the computer plays.
  if (shown.get(slot) === json) patchInside(slot, html.trim());
}

/** Puts the computer's controls into a tracker that has just been drawn: some in view, some in its menu. */
export async function showControls(tracker: HTMLElement): Promise<void> {
  const combat = battleOf(game.scenes!.current);
  const view = combat ? controlsView(combat) : {};
  const slots = [...tracker.querySelectorAll<HTMLElement>(".tracker-opponent")];
  await Promise.all(slots.map((slot) => showIn(slot, view)));
}
