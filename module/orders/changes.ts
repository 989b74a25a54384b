import { ledger } from "./queue/ledger.ts";

/** Listeners are spared a half-written order, unless it stays so for this long. */
const LONGEST_HUSH_MS = 1000;

const READ_DOCUMENTS = [
  "Actor",
  "ActorDelta",
  "Item",
  "Token",
  "Region",
  "RegionBehavior",
  "Scene",
  "Combat",
  "Combatant",
];

const listeners = new Set<() => void>();
let count = 0;
let timer: number | undefined;

/** Grows with every change, so what was read at the same count is still true. */
export function changeCount(): number {
  return count;
}

/** Calls `listener` once after each burst of changes. Gives the function that stops it. */
export function onBattleChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function announce(): void {
  timer = undefined;
  // Each in a task of its own, so that one's error stops no other.
  for (const listener of listeners) queueMicrotask(listener);
}

export function noteChange(): void {
  count++;
  timer ??= window.setTimeout(announce, ledger().pending ? LONGEST_HUSH_MS : 0);
}

export function announceFinishedOrder(): void {
  if (timer === undefined || ledger().pending) return;
  clearTimeout(timer);
  timer = window.setTimeout(announce);
}

export function watchDocuments(): void {
  for (const name of READ_DOCUMENTS) {
    for (const action of ["create", "update", "delete"]) {
      Hooks.on(`${action}${name}` as "updateActor", noteChange);
    }
  }
}
