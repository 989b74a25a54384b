import { t } from "../../i18n.ts";
import { isStale } from "../../orders/memo.ts";
import type { Battle, BattleState, Edge } from "../../rules/battle/state.ts";
import { edgeOf, type RectSide } from "../../rules/geometry/contact.ts";
import { pointAt, rect, type Rect } from "../../rules/geometry/rect.ts";
import { edgeFacing } from "../../rules/movement/home.ts";
import { SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { addLabel } from "../drawing/label.ts";
import { GOLD, liveryOf } from "../drawing/palette.ts";
import { arrowhead, emptyOut, fill, outline } from "../drawing/pen.ts";

/** Inches between the arrows along an edge. */
const SPACING = 3;

/** An edge of the table, facing outward. */
export function tableEdge(table: BattleState["table"], edge: Edge): Rect {
  return edgeOf(rect(table, table), edgeFacing({ table }, edge) as RectSide);
}

/** The edges that objectives ask a side to leave by: a row of arrows in its colour. */
export class ExitView extends PIXI.Container {
  show(table: BattleState["table"], battle: Battle | null): void {
    if (!isStale(this, [JSON.stringify([table, battle?.sides, battle?.objectives])])) return;
    emptyOut(this);
    for (const side of battle ? SIDE_IDS : []) {
      const edges = battle!.objectives.flatMap((it) => (it.side === side && it.edge) || []);
      for (const edge of new Set(edges)) this.#draw(table, edge, side, battle!.sides[side].name);
    }
  }

  #draw(table: BattleState["table"], edge: Edge, side: SideId, name: string): void {
    const frame = tableEdge(table, edge);
    const { facing, width } = frame;
    const livery = liveryOf(side);
    const pen = this.addChild(new PIXI.Graphics());
    // The two sides' arrows alternate, should both leave by one edge.
    for (let right = side === "a" ? 1 : 2.5; right < width - 0.5; right += SPACING) {
      const arrow = arrowhead(pointAt(frame, right - width / 2, -0.9), facing, 0.5);
      fill(pen, arrow, { color: livery.main });
      outline(pen, arrow, { color: GOLD, edged: true });
    }
    const text = `⚑ ${t("Objective.exit", { name })}`;
    const at = pointAt(frame, side === "a" ? 0 : -width / 4, -1.6);
    const label = addLabel(this, at, { text, color: GOLD, ground: livery.deep });
    label.angle = facing % 180 ? facing - 180 : 0;
  }
}
