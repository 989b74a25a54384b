import { t } from "../../i18n.ts";
import { isStale } from "../../orders/memo.ts";
import { boundsOf, thinned } from "../../painter/scatter.ts";
import type { Area, Battle, BattleState, Ground, Side } from "../../rules/battle/state.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { corners, offsetOf, pointAt, type Rect } from "../../rules/geometry/rect.ts";
import { groundAtStake } from "../../rules/objective/objective.ts";
import { zoneOf } from "../../rules/turn/deployment-zone.ts";
import { SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { addLabel, type Chip } from "../drawing/label.ts";
import { GOLD, liveryOf, MAGIC, PAPER } from "../drawing/palette.ts";
import { emptyOut, fill, outline, ringOf } from "../drawing/pen.ts";
import { tableEdge } from "./exit-view.ts";
import { drawGround, wash } from "./ground-art.ts";
import { keepLabelsOn, middleOf, TerrainView } from "./terrain-view.ts";

/** What lies on the table. With no battle there are no home edges, and no ground to hold. */
export type Landscape = Pick<BattleState, "table" | "ground" | "areas"> & {
  battle: Battle | null;
};

const EDGE_DEPTH = 0.3;

/** A place for a zone's label: just off its side that faces the enemy, and clear of the middle. */
function rimOf(rings: Ground["rings"], home: Rect): Point {
  const offsets = rings.flat().map((point) => offsetOf(home, point));
  const across = offsets.map(({ right }) => right);
  const front = Math.min(...offsets.map(({ forward }) => forward));
  return pointAt(home, 0.78 * Math.min(...across) + 0.22 * Math.max(...across), front - 0.5);
}

/** Terrain, spell areas, ground to hold, deployment zones and home edges. */
export class GroundView extends PIXI.Container {
  readonly #marks = this.addChild(new PIXI.Container());
  readonly #terrain = this.addChild(new TerrainView());

  show({ table, ground, areas, battle }: Landscape, { outlines }: { outlines: boolean }): void {
    this.#terrain.show(table, ground, outlines);
    const deploys = battle?.step === "deployment";
    const atStake = battle ? groundAtStake(battle) : [];
    const terms = [battle?.sides, atStake, deploys && battle.zones];
    if (!isStale(this, [JSON.stringify([table, areas, terms]), ...ground])) return;

    emptyOut(this.#marks);
    const pen = this.#marks.addChild(new PIXI.Graphics());
    if (deploys) for (const side of SIDE_IDS) this.#drawZone(pen, { table, ground, battle }, side);
    for (const piece of ground) {
      if (atStake.includes(piece.id)) this.#drawToHold(pen, piece);
    }
    for (const area of areas) this.#drawArea(pen, area);
    keepLabelsOn(table, this.#marks);
    if (battle) {
      for (const side of SIDE_IDS) this.#drawHomeEdge(pen, table, side, battle.sides[side]);
    }
  }

  #drawToHold(pen: PIXI.Graphics, { name, rings }: Ground): void {
    if (!rings.length) return;
    for (const ring of rings) {
      outline(pen, thinned(ring), { color: GOLD, width: 0.12, dash: 0.6, edged: true });
    }
    // Troops will stand in the middle, so the flag goes on the rim.
    const [{ x }, { y, depth }] = [middleOf(rings), boundsOf(rings)];
    const text = `⚑ ${t("Canvas.groundToHold", { name })}`;
    const label = addLabel(this.#marks, { x, y }, { text, color: GOLD });
    Object.assign(label, { isGoal: true, orAt: { x, y: y + depth } });
  }

  #drawZone(pen: PIXI.Graphics, field: Parameters<typeof zoneOf>[0], side: SideId): void {
    const { name, home } = field.battle.sides[side];
    const livery = liveryOf(side);
    for (const rings of zoneOf(field, side)) {
      wash(pen, rings, { color: livery.main, alpha: 0.2 });
      for (const ring of rings) {
        outline(pen, ring, { color: livery.bright, width: 0.1, dash: 0.35, edged: true });
      }
      const text = t("Canvas.deploymentZone", { name });
      const at = rimOf(rings, tableEdge(field.table, home));
      addLabel(this.#marks, at, { text, livery, ground: livery.deep });
    }
  }

  #drawArea(pen: PIXI.Graphics, area: Area): void {
    const rings = area.shapes.map(ringOf);
    if (!rings.length) return;
    for (const ring of rings) drawGround(pen, ring, area.kind);
    const chips: Chip[] = [{ text: area.name, color: MAGIC }];
    if (area.terrain) chips.push({ text: t(`Terrain.${area.terrain}`) });
    const [first] = area.shapes;
    if (area.kind === "swamp" && first.type === "circle") {
      const radius = Number(first.radius.toFixed(1));
      chips.push({ text: t(area.growthTurns ? "Canvas.growing" : "Canvas.radius", { radius }) });
      const next = ringOf({ ...first, radius: first.radius + area.growth });
      if (area.growthTurns) outline(pen, next, { color: PAPER, alpha: 0.6, dash: 0.25 });
    }
    addLabel(this.#marks, middleOf(rings.slice(0, 1)), ...chips);
  }

  #drawHomeEdge(
    pen: PIXI.Graphics,
    table: Landscape["table"],
    side: SideId,
    { name, home }: Side,
  ): void {
    const edge = tableEdge(table, home);
    const { facing, width } = edge;
    const livery = liveryOf(side);
    const band = corners({ ...edge, ...pointAt(edge, 0, -EDGE_DEPTH / 2), depth: EDGE_DEPTH });
    fill(pen, band, { color: livery.main, alpha: 0.85 });
    const text = t("Canvas.homeEdge", { name });
    const at = pointAt(edge, width / 3, -0.55);
    const label = addLabel(this.#marks, at, { text, livery, ground: livery.deep });
    label.angle = facing % 180 ? facing - 180 : 0;
  }
}
