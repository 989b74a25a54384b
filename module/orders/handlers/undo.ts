import { boardOf } from "../read-battle.ts";
import { battleById } from "../battles.ts";
import { COMPUTER_PATH } from "../computer/seats.ts";
import { loggedOrder, standingOrders, type StandingOrder } from "../log/history.ts";
import { CARD_PATH, messagesOf } from "../queue/cards.ts";
import { reversed, updateEdit, type Edit } from "../queue/edits.ts";
import { stands } from "../queue/progress.ts";
import type { Report } from "../report.ts";
import { undoBars, type Hindrance } from "../undo.ts";
import { validated } from "./validated.ts";
import { text } from "./schemas.ts";
import { isTaken } from "./vacated.ts";

function hindered(reason: Hindrance["reason"], { order }: StandingOrder): { refusal: Hindrance } {
  return { refusal: { reason, order } };
}

function targetKey(edit: Edit): string {
  if (edit.type === "setting") return edit.key;
  return edit.type === "update"
    ? edit.uuid
    : [edit.parent, edit.documentName, edit.data._id].join(".");
}

export const undo = validated({ order: text }, ({ order }, { sender }) => {
  const fault = undoBars(sender)(order);
  if (fault) return { fault };
  const { scope, serial, cards, undo } = loggedOrder(order) as StandingOrder;
  const { edits, milestone, vacated } = undo;
  const later = scope ? standingOrders(scope).filter((it) => it.serial > serial) : [];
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

  const struck = messagesOf(order).map((message) =>
    updateEdit(message, { [`${CARD_PATH}.entries.${order}.undone`]: true }),
  );
  // Left to play on, the computer would give the same order again at once.
  const halts = combat && (cards[0].data as Report).byComputer;
  const halt = halts ? [updateEdit(combat, { [COMPUTER_PATH]: { halted: "undone" } })] : [];
  return {
    edits: [...edits.map(reversed), ...struck, ...halt],
    cards: [],
    scope: combat?.id ?? undefined,
    undoes: order,
  };
});
