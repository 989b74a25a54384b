import type { AnyDocument } from "./documents.ts";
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
/** The count at the last change to each token's own documents, and at the last that any may feel. */
const tokenCounts = new Map<string, number>();
let generalCount = 0;
let fieldCount = 0;
let rollCount = 0;
let timer: number | undefined;

/** Grows with every change, so what was read at the same count is still true. */
export function changeCount(): number {
  return count;
}

/** Grows with every change that could alter this token's unit. */
export function changeCountOf(tokenId: string): number {
  return Math.max(generalCount, tokenCounts.get(tokenId) ?? 0);
}

/** Grows with every change to a document that is no token's own, such as a Combat or a Region. */
export function fieldChangeCount(): number {
  return fieldCount;
}

/** Grows with every change that could alter which tokens fight, and by which combatants. */
export function rollChangeCount(): number {
  return Math.max(generalCount, rollCount);
}

/** Calls `listener` once after each burst of changes. Gives the function that stops it. */
export function onBattleChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Whether the listeners are about to be called, so that what is drawn now would be drawn again. */
export function isChangeDue(): boolean {
  return timer !== undefined;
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

/** The one token to which a document belongs, if it belongs to one. */
function tokenIdOf(document: AnyDocument | null): string | undefined {
  if (!document) return undefined;
  if (document.documentName === "Token") return (document as TokenDoc).id!;
  if (document.documentName === "Combatant") return (document as CombatantDoc).tokenId ?? undefined;
  return tokenIdOf(document.parent);
}

function noteDocument(document: AnyDocument, change: object): void {
  noteChange();
  const tokenId = tokenIdOf(document);
  const { documentName } = document;
  const sparesUnits =
    documentName.startsWith("Region") || (documentName === "Combat" && !("combatants" in change));
  if (tokenId) return void tokenCounts.set(tokenId, count);
  fieldCount = count;
  if (!sparesUnits) generalCount = count;
}

function noteRoll(): void {
  rollCount = count;
}

export function watchDocuments(): void {
  Hooks.on("pauseGame", noteChange);
  for (const name of READ_DOCUMENTS) {
    for (const action of ["create", "update", "delete"]) {
      Hooks.on(`${action}${name}` as "updateActor", noteDocument);
    }
  }
  for (const hook of [
    "createToken",
    "deleteToken",
    "createCombatant",
    "deleteCombatant",
  ] as const) {
    Hooks.on(hook, noteRoll);
  }
  Hooks.on("updateCombatant", (_combatant, change) => {
    if ("tokenId" in change) noteRoll();
  });
}
