import { notify, type Play } from "../battle/play.ts";
import { drawFire } from "../combat/shooting.ts";
import { distance, EPSILON } from "../geometry/point.ts";
import { losePendingSpell } from "../magic/pending.ts";
import { daresPestilence, legsToPestilence } from "../magic/pestilence-entry.ts";
import { isPresent } from "../unit/unit.ts";
import { flushAmbushes } from "./arrival.ts";
import { partOf, type Leg } from "./leg.ts";
import { arrived, relocate } from "./relocate.ts";
import type { MovePlan } from "./route.ts";

/** missile.rate: standing fire comes just before contact, while the mover can still be shot at. */
function closeUnderFire(play: Play, id: string, legs: readonly Leg[]): void {
  const { board } = play;
  const approach = legs.findLast((leg) => leg.how !== "squareUp");
  const before = board.unit(id);
  const watched = board.all("firingAtWill").some((unit) => unit.side !== before.side);
  if (approach && watched) {
    const standOff = 3 * board.rules.contactGap;
    const { to } = partOf(approach, Math.max(0, 1 - standOff / (approach.inches || standOff)));
    board.put(arrived(before, to));
    drawFire(play, id);
    if (!isPresent(board.unit(id))) return;
    board.put(arrived(board.unit(id), legs[0].from));
  }
  relocate(play, id, legs);
}

/** move.leaving: it takes no further part, and alarms nobody by going. */
function leaveTable(play: Play, id: string): void {
  losePendingSpell(play, id);
  play.board.update(id, { presence: "fled", triggers: [], threat: null });
  notify(play, "move.leaving", "marchesOff", id);
}

/**
 * Carries out a move that a unit makes of its own will, and gives the enemy that it reaches.
 * `replan` plans it again, as far as it can go, once an ambush has come to light in its way.
 */
export function travel(
  play: Play,
  id: string,
  plan: MovePlan,
  replan: () => MovePlan,
): string | null {
  const { board } = play;
  while (flushAmbushes(play, plan.legs)) {
    plan = replan();
    if (plan.refusal) return null;
  }
  if (plan.keepsAway) board.logTurn(id, { keepsAway: true });

  let { legs, contact, leaves } = plan;
  const toEdge = legsToPestilence(board, board.unit(id), legs);
  if (toEdge && !daresPestilence(play, board.unit(id))) {
    [legs, contact, leaves] = [toEdge, null, false];
  }
  if (contact) {
    closeUnderFire(play, id, legs);
    board.logTurn(id, { halted: true });
    if (isPresent(board.unit(id))) {
      notify(play, "move.allowance", "contact", id, { other: contact });
    }
  } else {
    relocate(play, id, legs);
    const moves = legs.some(({ inches, from, to }) => inches || distance(from, to) > EPSILON);
    if (moves) drawFire(play, id);
    if (leaves && isPresent(board.unit(id))) leaveTable(play, id);
  }
  return contact;
}
