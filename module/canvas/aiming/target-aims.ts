import { t } from "../../i18n.ts";
import { targetsFor } from "../../rules/battle/commands.ts";
import { definitionOf, type TargetedOrder } from "../../rules/battle/orders.ts";
import { refusalOf } from "../../rules/battle/resolve.ts";
import { distance } from "../../rules/geometry/point.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { BLOOD, GOLD, JADE } from "../drawing/palette.ts";
import { line, outline } from "../drawing/pen.ts";
import { lineTo, ringAbout } from "../units/lines.ts";
import { presentAt, type Situation } from "../viewed-battle.ts";
import type { Aim, Preview } from "./aim.ts";
import { attackTip } from "./attack-tip.ts";

function ringAround(pen: PIXI.Graphics, unit: Unit, color: string, dash: number): void {
  const ring = ringAbout(unit, 0.2);
  outline(pen, ring, { color, width: dash ? 0.08 : 0.14, dash, edged: true });
}

/** Aiming at one of the units on the table. The legal ones are ringed, and Tab goes through them. */
export function unitAim(
  { board, unit }: Situation,
  legal: Unit[],
  previewAt: (target: Unit) => Preview,
): Aim {
  const previews = new Map<Unit, Preview>();
  const nearestFirst = legal.toSorted((a, b) => distance(unit, a) - distance(unit, b));
  return {
    hint: "target",
    stops: legal.length ? nearestFirst : [unit],
    targets: legal,
    preview(pointer) {
      const under = presentAt(board, pointer);
      const target = under.find((one) => legal.includes(one)) ?? under.find((one) => one !== unit);
      if (target && !previews.has(target)) previews.set(target, previewAt(target));
      const preview: Preview = target
        ? previews.get(target)!
        : { details: [t(legal.length ? "Canvas.pointAtTarget" : "Canvas.noTarget")] };
      const draw = (pen: PIXI.Graphics): void => {
        for (const one of legal) if (one !== target) ringAround(pen, one, JADE, 0.35);
        if (target) {
          ringAround(pen, target, preview.refusal ? BLOOD : GOLD, preview.refusal ? 0.15 : 0);
        }
        preview.draw?.(pen);
      };
      return { ...preview, draw };
    },
  };
}

export function previewOrderAt(
  { board, unit }: Situation,
  type: TargetedOrder,
  target: Unit,
): Preview {
  const order = { type, unit: unit.id, target: target.id };
  const title = t("Canvas.atTarget", { command: t(`Command.${type}`), target: target.name });
  const refusal = refusalOf(board, order);
  const { plan: planOf, attacks } = definitionOf(type);
  const plan = refusal?.hard ? undefined : planOf?.(board, order);
  if (plan) return { order, title, refusal, plan };
  const details = refusal ? [] : [attackTip(board, attacks?.(board, unit, target) ?? [])];
  const path = lineTo(unit, target);
  const ink = { color: refusal ? BLOOD : GOLD, width: 0.08, dash: 0.3, edged: true };
  return { order, title, refusal, details, draw: (pen) => line(pen, path, ink) };
}

export function targetAim(situation: Situation, type: TargetedOrder): Aim {
  const legal = targetsFor(situation.board, situation.unit, type);
  return unitAim(situation, legal, (target) => previewOrderAt(situation, type, target));
}
