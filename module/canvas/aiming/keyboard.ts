import type { Point } from "../../rules/geometry/point.ts";
import type { Aiming } from "./aiming.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function actionOf({ key, shiftKey }: KeyboardEvent, aiming: Aiming): (() => void) | undefined {
  if (key === "Escape") return aiming.end;
  if (!aiming.aim) return undefined;
  if (key === "Enter") return () => aiming.confirm();
  // Foundry would delete the selected token on either key.
  if (key === "Backspace" || key === "Delete") return () => aiming.back();
  if (key === "Tab") return () => aiming.cycle(shiftKey ? -1 : 1);
  return key in ARROWS ? () => aiming.nudge(ARROWS[key], shiftKey) : undefined;
}

/** While a command is being aimed, its keys are taken before Foundry sees them. */
export function listenToKeys(current: () => Aiming | undefined): void {
  const onKey = (event: KeyboardEvent): void => {
    const aiming = current();
    const typing = (event.target as Element).closest?.(
      "input, textarea, select, [contenteditable], dialog",
    );
    const action = aiming && !typing && actionOf(event, aiming);
    if (!action) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    action();
  };
  addEventListener("keydown", onKey, { capture: true });
}
