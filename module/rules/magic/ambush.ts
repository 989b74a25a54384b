import { unitOrder } from "../battle/define-order.ts";
import { measure } from "../battle/order-fields.ts";
import { hardRefusal, notify, type Play } from "../battle/play.ts";
import { widestFrontage } from "../formation/formations.ts";
import { along, heading, type Point } from "../geometry/point.ts";
import { appear } from "../movement/arrival.ts";
import { turnedTo } from "../movement/leg.ts";
import { inNearestRoom, roomRefusal } from "../movement/room.ts";
import { footprint, reshaped } from "../unit/footprint.ts";
import { freshStatus } from "../unit/status.ts";
import { newUnit, standing, type Unit } from "../unit/unit.ts";
import { plaguedAtRear } from "./pestilence.ts";

/** A party from the rear ranks, as a unit of its own. Neither part counts it as a loss. */
function detach(play: Play, parent: Unit, figures: number, place: Point | undefined): Unit {
  const { board } = play;
  const left = { ...parent.profile, figures: parent.profile.figures - figures };
  // A deployment must stay legal, so the ranks that are left close in if they have to.
  const widest = board.battle.turn
    ? Infinity
    : widestFrontage({ ...parent, profile: left }, parent.formation);
  const frontage = Math.min(parent.frontage, widest);
  const plagued = plaguedAtRear(parent, figures);
  const thinned = reshaped(parent, {
    profile: left,
    frontage,
    detached: parent.detached + figures,
  });
  const box = footprint(board.put(inNearestRoom(board, thinned) ?? thinned));
  const profile = { ...parent.profile, figures };
  const { name, side, facing, morale, form, faced, adjustments, formation } = parent;
  const party = newUnit({
    id: play.newId(),
    name,
    profile,
    side,
    command: parent.command,
    facing,
    morale,
    form,
    faced,
    adjustments,
    formation: formation === "skirmish" ? formation : freshStatus(profile).formation,
    thisTurn: {
      ...parent.thisTurn,
      charge: "none",
      chargeTarget: null,
      plagued,
      plaguedPlaces: [],
    },
    presence: "ambush",
  });
  const behind = along(box, heading(facing + 180), (box.depth + footprint(party).depth) / 2);
  const placed = { ...party, ...(place ?? behind) };
  return board.put(inNearestRoom(board, placed) ?? placed, parent.id);
}

/** ambush.conceal: a whole unit hides where it stands; a part of one goes to `place`. */
export function conceal(play: Play, target: Unit, figures: number, place?: Point): void {
  const party =
    figures >= standing(target)
      ? play.board.update(target.id, { presence: "ambush", triggers: [] })
      : detach(play, target, figures, place);
  notify(play, "ambush.conceal", "hides", party.id, { values: { figures: standing(party) } });
}

/** ambush.reveal: at any time, and with any facing. */
export const spring = unitOrder({
  type: "spring",
  fields: { facing: measure },
  steps: "any",
  offTable: ["ambush"],
  *objections(board, order) {
    const unit = board.unit(order.unit);
    if (unit.presence !== "ambush") return yield hardRefusal("ambush.reveal", "notInAmbush", unit);
    const turned = turnedTo(unit, order.facing);
    // Turning may take it a little way out of its hiding place, and only a crowd any further.
    const farthest = roomRefusal(board, unit) ? Infinity : footprint(unit).radius;
    if (!inNearestRoom(board, turned, farthest)) yield roomRefusal(board, turned)!;
  },
  carryOut(play, { unit: id, facing }) {
    appear(play, turnedTo(play.board.unit(id), facing), () => {
      notify(play, "ambush.reveal", "springs", id);
    });
  },
  commands: {
    spring: {
      whileIn: "ambush",
      offered: () => false,
      candidates: (_board, { facing }) =>
        [0, 90, 180, 270].map((turn) => ({ facing: facing + turn })),
      refusal: () => false,
    },
  },
});
