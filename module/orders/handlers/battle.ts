import * as v from "valibot";
import { isGamemasterOrder, orderSchema, type Order } from "../../rules/battle/orders.ts";
import { recordOrder } from "../../rules/log/replay.ts";
import { scouts } from "../../rules/magic/discovery.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { boardOf } from "../read-battle.ts";
import { battleById } from "../battles.ts";
import { computerOf } from "../computer/seats.ts";
import { stampOf } from "../give-order.ts";
import { mayCommand, mayLead, sidesOf } from "../players.ts";
import { battleEdits } from "./battle-edits.ts";
import { validated } from "./validated.ts";
import { text } from "./schemas.ts";
import { battleCards } from "./report-cards.ts";
import { vacatedBy } from "./vacated.ts";

/** A unit that does not exist is forbidden like another's, so that asking tells of no ambush. */
function mayGive(combat: CombatDoc, order: Order, user: UserDoc): boolean {
  if (user.isGM) return true;
  if (isGamemasterOrder(order)) return false;
  if (order.type === "endStep" || order.type === "endTurn" || order.type === "resumeStep")
    return mayLead(combat, order, user);
  if ("side" in order) return sidesOf(combat, user).includes(order.side);
  const board = boardOf(combat);
  const commands = (unit?: Unit): boolean => !!unit && mayCommand(combat, unit, user);
  if (!("unit" in order)) return board.units().some(commands);
  return [order.unit, ...("others" in order ? order.others : [])].every((id) =>
    commands(board.find(id)),
  );
}

export const battle = validated(
  {
    combat: text,
    order: orderSchema,
    stamp: text,
    overrule: v.boolean(),
    byComputer: v.optional(v.boolean()),
  },
  ({ combat: id, order, stamp, overrule, byComputer }, { sender, dice }) => {
    const combat = battleById(id);
    if (!combat) return { fault: "gone" };
    if (!mayGive(combat, order, sender) || ((overrule || byComputer) && !sender.isGM))
      return { fault: "forbidden" };
    if (game.paused && (byComputer || !sender.isGM)) return { fault: "paused" };
    if ("unit" in order && !boardOf(combat).find(order.unit)) return { fault: "gone" };
    if (stamp !== stampOf(combat, order)) return { fault: "stale" };
    // It may have been stopped while this order waited its turn.
    if (byComputer && computerOf(combat).halted) return { fault: "stale" };

    const board = boardOf(combat).fork();
    const newId = (): string => foundry.utils.randomID();
    const { outcome, entry } = recordOrder(board, order, { dice, overrule, newId });
    if (outcome.refusal) return { refusal: outcome.refusal };
    const { events, changes } = outcome;
    return {
      edits: battleEdits(combat, changes),
      cards: battleCards(combat, order, events, board, byComputer),
      scope: id,
      played: { entry, after: board.state() },
      vacated: vacatedBy(changes.units, boardOf(combat), board),
      // Nobody takes back the move that an ambush was sprung on.
      milestone:
        order.type === "spring" ||
        events.some(({ type }) => ["stepOpened", "stepClosed", "result"].includes(type)),
      revealing: scouts(board, events),
    };
  },
);
