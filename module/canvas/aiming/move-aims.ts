import { t } from "../../i18n.ts";
import { refusalOf } from "../../rules/battle/resolve.ts";
import { previewManoeuvre, type Manoeuvre, type OrderOf } from "../../rules/battle/orders.ts";
import { nearestEnemy } from "../../rules/combat/engagement.ts";
import {
  along,
  bearing,
  dot,
  heading,
  minus,
  normalFacing,
  turnBetween,
  type Point,
} from "../../rules/geometry/point.ts";
import { offsetOf, pointAt, rectContains } from "../../rules/geometry/rect.ts";
import { moveLeft } from "../../rules/movement/allowance.ts";
import { edgePassed } from "../../rules/movement/home.ts";
import { footprint, layoutOf } from "../../rules/unit/footprint.ts";
import { standing, type Unit } from "../../rules/unit/unit.ts";
import type { Situation } from "../viewed-battle.ts";
import { reasonOf } from "../text.ts";
import { ringAbout } from "../units/lines.ts";
import { standingAt, type Aim, type Pointer, type Preview } from "./aim.ts";

/** A pointer this near to straight ahead, in inches, means straight ahead. */
const STRAIGHT = 0.3;
const TURN_STEP = 5;

function manoeuvre(situation: Situation, order: Manoeuvre, title?: string): Preview {
  const plan = previewManoeuvre(situation.board, order);
  const mayBeCut = "upTo" in order && order.upTo && !plan.refusal && !plan.contact;
  const cutBy = mayBeCut
    ? previewManoeuvre(situation.board, { ...order, upTo: false }).refusal
    : undefined;
  const details = cutBy ? [t("Canvas.stopsShort", { reason: reasonOf(situation, cutBy) })] : [];
  const warning = plan.leaves && !plan.refusal ? t("Leaving.warning") : undefined;
  return { order, plan, refusal: plan.refusal, title, details, warning };
}

/** move.leaving: a march stops short at the edge, unless the pointer is over it. */
function march(
  situation: Situation,
  order: OrderOf<"move" | "marchRear">,
  pointer: Point,
): Preview {
  const over = edgePassed(situation.board, situation.unit, pointer);
  const whole = over ? manoeuvre(situation, { ...order, upTo: false }) : undefined;
  return whole && !whole.refusal ? whole : manoeuvre(situation, order);
}

/** A manoeuvre with nothing to point: it only shows its ghost. */
export function fixedAim(situation: Situation, order: Manoeuvre, title?: string): Aim {
  const preview = manoeuvre(situation, order, title);
  return { hint: "confirm", stops: [preview.plan!.end], preview: () => preview };
}

export function moveAim(situation: Situation, forced: boolean): Aim {
  const { board, unit } = situation;
  const box = footprint(unit);
  const deploying = board.battle.step === "deployment";
  return {
    hint: "place",
    stops: [deploying ? unit : pointAt(box, 0, Math.max(1, moveLeft(board, unit)))],
    preview({ x, y, exact }) {
      const { right, forward } = offsetOf(box, { x, y });
      const to = !exact && Math.abs(right) < STRAIGHT ? pointAt(box, 0, forward) : { x, y };
      const order = { type: "move", unit: unit.id, to, forced, round: true, upTo: !exact } as const;
      return deploying
        ? manoeuvre(situation, order, t("Task.deploy"))
        : march(situation, order, to);
    },
  };
}

export function backwardAim(situation: Situation): Aim {
  const { unit } = situation;
  const box = footprint(unit);
  return {
    hint: "place",
    stops: [pointAt(box, 0, -2)],
    preview(pointer) {
      const inches = Math.max(0.1, -offsetOf(box, pointer).forward);
      const order = { type: "marchRear", unit: unit.id, inches, upTo: !pointer.exact } as const;
      return march(situation, order, pointer);
    },
  };
}

export function flightAim(situation: Situation): Aim {
  const order = { type: "flee", unit: situation.unit.id } as const;
  const { end } = previewManoeuvre(situation.board, order);
  const way = heading(end.facing);
  return {
    hint: "place",
    stops: [end],
    preview(pointer) {
      const inches = Math.max(0.1, dot(minus(pointer, situation.unit), way));
      return manoeuvre(situation, { ...order, inches });
    },
  };
}

function facingToward(unit: Unit, pointer: Pointer, from: number): number {
  const step = pointer.exact ? 1 : TURN_STEP;
  return Math.round(turnBetween(from, bearing(unit, pointer)) / step) * step;
}

/** The keys take the pointer round the unit: left and right by steps, Tab by eighths. */
function turningKeys(unit: Unit): Omit<Aim, "preview"> {
  const around = (facing: number): Point =>
    along(unit, heading(facing), footprint(unit).radius + 2);
  return {
    hint: "turn",
    stops: Array.from({ length: 8 }, (_, eighth) => around(unit.facing + 45 * eighth)),
    nudge: (pointer, { x, y }) => around(bearing(unit, pointer) + (x - y) * TURN_STEP),
  };
}

export function wheelAim(situation: Situation): Aim {
  const { unit } = situation;
  return {
    ...turningKeys(unit),
    preview(pointer) {
      const degrees = facingToward(unit, pointer, unit.facing);
      if (!degrees) return { details: [t("Canvas.pointToTurn")] };
      const preview = manoeuvre(situation, {
        type: "wheel",
        unit: unit.id,
        degrees,
        upTo: !pointer.exact,
      });
      const turned = Math.round(turnBetween(unit.facing, preview.plan!.end.facing)) || degrees;
      const title = t(degrees > 0 ? "Canvas.wheelRight" : "Canvas.wheelLeft", {
        degrees: Math.abs(turned),
      });
      return { ...preview, title };
    },
  };
}

/** ambush.reveal: they appear with any facing. */
export function springAim({ board, unit }: Situation): Aim {
  const prey = nearestEnemy(board, unit);
  const reaches = prey ? [ringAbout(prey)] : [];
  return {
    ...turningKeys(unit),
    preview(pointer) {
      // So that a double click on the hiding place springs nothing.
      if (rectContains(footprint(unit), pointer)) return { details: [t("Canvas.pointToTurn")] };
      const facing = normalFacing(facingToward(unit, pointer, 0));
      const order = { type: "spring", unit: unit.id, facing } as const;
      const plan = standingAt({ ...unit, facing });
      return { order, refusal: refusalOf(board, order), plan, reaches };
    },
  };
}

/** The pointer marks one end of the new front rank. */
export function frontageAim(situation: Situation): Aim {
  const { unit } = situation;
  const box = footprint(unit);
  const { base, gap, files } = layoutOf(unit);
  const half = (base.width + gap) / 2;
  const endOf = (frontage: number): Point => pointAt(box, frontage * half, box.depth / 2);
  const frontageAt = (pointer: Point, more: number = 0): number => {
    const pointed = Math.round(Math.abs(offsetOf(box, pointer).right) / half);
    return Math.max(1, Math.min(standing(unit), pointed + more));
  };
  return {
    hint: "frontage",
    stops: [endOf(files)],
    nudge: (pointer, { x, y }) => endOf(frontageAt(pointer, x - y)),
    preview(pointer) {
      const frontage = frontageAt(pointer);
      const title = t("Canvas.frontage", { frontage });
      if (frontage === files) return { title };
      return manoeuvre(situation, { type: "reform", unit: unit.id, frontage }, title);
    },
  };
}
