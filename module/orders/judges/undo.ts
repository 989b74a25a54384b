import { fieldOf } from "../battle-field.ts";
import { battleById } from "../battles.ts";
import { COMPUTER_PATH } from "../computer/seats.ts";
import { CARD_PATH, cardOf, standingOrders } from "../queue/cards.ts";
import { reversed, updateEdit } from "../queue/edits.ts";
import { stands } from "../queue/progress.ts";
import type { Story } from "../story.ts";
import { mayUndo } from "../undo.ts";
import { checked } from "./checked.ts";
import { text } from "./shapes.ts";
import { isTaken } from "./vacated.ts";

export const undo = checked({ order: text }, ({ order }, { sender }) => {
  const orders = standingOrders();
  const entry = orders.find((it) => it.order === order);
  if (!entry) return { fault: "undoGone" };
  if (!mayUndo(entry, sender)) return { fault: "undoForbidden" };
  const { edits, scope, milestone, vacated } = entry.undo;
  const later = orders.filter((it) => scope && it.undo.scope === scope && it.serial > entry.serial);
  if (later.some((it) => milestone || it.undo.milestone)) return { fault: "undoLater" };
  if (!edits.every(stands)) return { fault: "undoChanged" };
  const combat = battleById(scope ?? "");
  if (combat && vacated.some((place) => isTaken(fieldOf(combat), place))) {
    return { fault: "undoBlocked" };
  }

  const struck = game
    .messages!.filter((message) => !!cardOf(message)?.entries[order])
    .map((message) => updateEdit(message, { [`${CARD_PATH}.entries.${order}.undone`]: true }));
  // Left to play on, the computer would give the same order again at once.
  const halts = combat && (entry.data as Story).byComputer;
  const halt = halts ? [updateEdit(combat, { [COMPUTER_PATH]: { halted: "undone" } })] : [];
  return { edits: [...edits.map(reversed), ...struck, ...halt], cards: [] };
});
