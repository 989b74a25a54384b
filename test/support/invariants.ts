import { overlap } from "../../module/rules/geometry/contact.ts";
import { isOnTable } from "../../module/rules/movement/room.ts";
import { barriersTo, isGateFor } from "../../module/rules/terrain/crossing.ts";
import { liesOn } from "../../module/rules/terrain/terrain.ts";
import { footprint } from "../../module/rules/unit/footprint.ts";
import { isPresent, standing } from "../../module/rules/unit/unit.ts";

/** The moves that a unit pays for out of its allowance. */
const PAID = ["advance", "forcedMarch", "marchRear", "flee", "pursue", "charge"];

/** A watcher for `playOut` that throws when an order breaks what must always hold. */
export function invariants(state) {
  const count = (units) => units.reduce((sum, unit) => sum + standing(unit), 0);
  let figures = count(state.units);
  let turn = state.battle.turn;
  const travelled = new Map();

  return (board, order, { events, changes }) => {
    const fail = (what) => {
      throw new Error(`${what}, after ${JSON.stringify(order)} in turn ${board.battle.turn}`);
    };
    if (count(board.units()) > figures) fail("Figures were gained");
    figures = count(board.units());

    for (const { before, after: unit } of changes.units) {
      if (before && standing(unit) > standing(before)) fail(`${unit.id} gained figures`);
      if (!isPresent(unit)) continue;
      const box = footprint(unit);
      if (!isOnTable(board, box)) fail(`${unit.id} is off the table`);
      for (const patch of barriersTo(board, unit)) {
        const { crossing, id } = patch.kind;
        if (crossing !== "ladders" && liesOn(box, patch)) fail(`${unit.id} is in ${id}`);
      }
      for (const other of board.near(box, 0)) {
        const housed = unit.inside?.building === other.id || other.inside?.building === unit.id;
        if (other === unit || housed || other.altitude !== unit.altitude) continue;
        if (isGateFor(board, other, unit) || isGateFor(board, unit, other)) continue;
        if (overlap(box, footprint(other))) fail(`${unit.id} overlaps ${other.id}`);
      }
    }

    for (const event of events) {
      if (event.type === "stepOpened" && event.turn !== turn) travelled.clear();
      if (event.type === "stepOpened") turn = event.turn;
      if (event.type !== "move" || !PAID.includes(event.how)) continue;
      const unit = board.unit(event.unit);
      const lines = [unit.profile.line, unit.profile.animal ?? unit.profile.line];
      const speed = Math.max(...lines.flatMap(({ move, fly }) => [move, fly]));
      const sofar = travelled.get(unit.id) ?? { inches: 0, bonus: 0 };
      sofar.inches += Math.hypot(event.to.x - event.from.x, event.to.y - event.from.y);
      if (event.how === "forcedMarch" || unit.thisTurn.forcedMarch) sofar.bonus = 6;
      if (event.how === "charge") sofar.bonus = speed / 2;
      travelled.set(unit.id, sofar);
      if (sofar.inches > speed + sofar.bonus + 0.01) fail(`${unit.id} went ${sofar.inches}"`);
    }
  };
}
