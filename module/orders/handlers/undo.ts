import { boardOf } from "../read-battle.ts";
import { battleById } from "../battles.ts";
import { COMPUTER_PATH } from "../computer/seats.ts";
import { CARD_PATH, cardOf, standingOrders, type Entry } from "../queue/cards.ts";
import { reversed, updateEdit, type Edit } from "../queue/edits.ts";
import { stands } from "../queue/progress.ts";
import type { Report } from "../report.ts";
import { undoBars, type Hindrance } from "../undo.ts";
import { validated } from "./validated.ts";
import { text } from "./schemas.ts";
import { isTaken } from "./vacated.ts";

function hindered(reason: Hindrance["reason"], { order }: Entry): { refusal: Hindrance } {
  return { refusal: { reason, order } };
}

function targetKey(edit: Edit): string {
  if (edit.type === "setting") return edit.key;
  return edit.type === "update"
    ? edit.uuid
    : [edit.parent, edit.documentName, edit.data._id].join(".");
}

export const undo = validated({ order: text }, ({ order }, { sender }) => {
  const orders = standingOrders();
  const entry = orders.find((it) => it.order === order);
  if (!entry) return { fault: "undoGone" };
  const fault = undoBars(sender)(entry);
  if (fault) return { fault };
  const { edits, scope, milestone, vacated } = entry.undo;
  const later = orders.filter((it) => scope && it.undo.scope === scope && it.serial > entry.serial);
  if (later.some((it) => milestone || it.undo.milestone)) {
    return hindered("undoLater", later.at(-1)!);
  }
  const changed = new Set(edits.filter((edit) => !stands(edit)).map(targetKey));
  if (changed.size) {
    const culprit = later.findLast(({ undo }) =>
      undo.edits.some((it) => changed.has(targetKey(it))),
    );
    return culprit ? hindered("undoChangedBy", culprit) : { fault: "undoChanged" };
  }
  const combat = battleById(scope ?? "");
  if (combat && game.paused && !sender.isGM) return { fault: "paused" };
  if (combat && vacated.some((place) => isTaken(boardOf(combat), place))) {
    return { fault: "undoBlocked" };
  }

  const struck = game
    .messages!.filter((message) => !!cardOf(message)?.entries[order])
    .map((message) => updateEdit(message, { [`${CARD_PATH}.entries.${order}.undone`]: true }));
  // Left to play on, the computer would give the same order again at once.
  const halts = combat && (entry.data as Report).byComputer;
  const halt = halts ? [updateEdit(combat, { [COMPUTER_PATH]: { halted: "undone" } })] : [];
  return { edits: [...edits.map(reversed), ...struck, ...halt], cards: [] };
});
