import { t } from "../../i18n.ts";
import { boundsOf, thinned } from "../../painter/scatter.ts";
import type { Area, Battle, BattleState, Edge, Ground, Side } from "../../rules/battle/state.ts";
import { along, heading, type Point } from "../../rules/geometry/point.ts";
import { corners, frontCentre, offsetOf, pointAt, rect } from "../../rules/geometry/rect.ts";
import { groundAtStake } from "../../rules/objective/objective.ts";
import { zoneOf } from "../../rules/turn/deployment-zone.ts";
import { SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { Label, type Chip } from "../drawing/label.ts";
import { GOLD, liveryOf, MAGIC, PAPER } from "../drawing/palette.ts";
import { emptyOut, fill, outline, ringOf, setDown } from "../drawing/pen.ts";
import { drawGround, wash } from "./ground-art.ts";
import { keepLabelsOn, middleOf, TerrainView } from "./terrain-view.ts";

/** What lies on the table. With no battle there are no home edges, and no ground to hold. */
export type Landscape = Pick<BattleState, "table" | "ground" | "areas"> & {
  battle: Battle | null;
};

const EDGE_FACINGS: Record<Edge, number> = { south: 0, west: 90, north: 180, east: 270 };
const EDGE_DEPTH = 0.3;

/** A place for a zone's label: just off its side that faces the enemy, and clear of the middle. */
function rimOf(rings: Ground["rings"], home: Edge): Point {
  const frame = rect({ x: 0, y: 0, facing: EDGE_FACINGS[home] + 180 }, { width: 0, depth: 0 });
  const offsets = rings.flat().map((point) => offsetOf(frame, point));
  const across = offsets.map(({ right }) => right);
  const front = Math.max(...offsets.map(({ forward }) => forward));
  return pointAt(frame, 0.22 * Math.min(...across) + 0.78 * Math.max(...across), front + 0.5);
}

/** Terrain, spell areas, ground to hold, deployment zones and home edges. */
export class GroundView extends PIXI.Container {
  readonly #marks = this.addChild(new PIXI.Container());
  readonly #terrain = this.addChild(new TerrainView());
  #drawn = "";

  show({ table, ground, areas, battle }: Landscape, { outlines }: { outlines: boolean }): void {
    const isNewGround = this.#terrain.show(table, ground, outlines);
    const deploys = battle?.step === "deployment";
    const atStake = battle ? groundAtStake(battle) : [];
    const terms = [battle?.sides, atStake, deploys && battle.zones];
    const looks = JSON.stringify([table, areas, terms]);
    if (looks === this.#drawn && !isNewGround) return;
    this.#drawn = looks;
    const zones = deploys && SIDE_IDS.map((side) => zoneOf({ table, ground, battle }, side));
    emptyOut(this.#marks);
    const pen = this.#marks.addChild(new PIXI.Graphics());
    if (zones)
      SIDE_IDS.forEach((side, at) => this.#drawZone(pen, zones[at], side, battle.sides[side]));
    for (const piece of ground) {
      if (atStake.includes(piece.id)) this.#drawToHold(pen, piece);
    }
    for (const area of areas) this.#drawArea(pen, area);
    keepLabelsOn(table, this.#marks);
    if (battle) {
      for (const side of SIDE_IDS) this.#drawHomeEdge(pen, table, side, battle.sides[side]);
    }
  }

  #label(at: Point, chips: Chip[]): Label {
    const label = this.#marks.addChild(new Label(chips.map((chip) => [chip])));
    setDown(label, at);

    return label;
  }

  #drawToHold(pen: PIXI.Graphics, { name, rings }: Ground): void {
    if (!rings.length) return;
    for (const ring of rings) {
      outline(pen, thinned(ring), { color: GOLD, width: 0.12, dash: 0.6, edged: true });
    }
    // Troops will stand in the middle, so the flag goes on the rim.
    const top = { x: middleOf(rings).x, y: boundsOf(rings).y };
    const text = `⚑ ${t("Canvas.groundToHold", { name })}`;
    this.#label(top, [{ text, color: GOLD }]).isGoal = true;
  }

  #drawZone(pen: PIXI.Graphics, zone: Ground["rings"][], side: SideId, { name, home }: Side): void {
    const livery = liveryOf(side);
    for (const rings of zone) {
      wash(pen, rings, { color: livery.main, alpha: 0.2 });
      for (const ring of rings) {
        outline(pen, ring, { color: livery.bright, width: 0.1, dash: 0.35, edged: true });
      }
      const text = t("Canvas.deploymentZone", { name });
      this.#label(rimOf(rings, home), [{ text, livery, ground: livery.deep }]);
    }
  }

  #drawArea(pen: PIXI.Graphics, area: Area): void {
    const rings = area.shapes.map(ringOf);
    if (!rings.length) return;
    for (const ring of rings) drawGround(pen, [ring], area.kind, area.kind === "blast" ? 0.4 : 1);
    const chips: Chip[] = [{ text: area.name, color: MAGIC }];
    if (area.terrain) chips.push({ text: t(`Terrain.${area.terrain}`) });
    const [first] = area.shapes;
    if (area.kind === "swamp" && first.type === "circle") {
      const radius = Number(first.radius.toFixed(1));
      chips.push({ text: t(area.growthTurns ? "Canvas.growing" : "Canvas.radius", { radius }) });
      const next = ringOf({ ...first, radius: first.radius + area.growth });
      if (area.growthTurns) outline(pen, next, { color: PAPER, alpha: 0.6, dash: 0.25 });
    }
    this.#label(middleOf(rings.slice(0, 1)), chips);
  }

  #drawHomeEdge(
    pen: PIXI.Graphics,
    table: Landscape["table"],
    side: SideId,
    { name, home }: Battle["sides"][SideId],
  ): void {
    const facing = EDGE_FACINGS[home];
    const [width, depth] = facing % 180 ? [table.depth, table.width] : [table.width, table.depth];
    const edge = frontCentre(rect({ ...table, facing }, { width, depth }));
    const centre = along(edge, heading(facing), -EDGE_DEPTH / 2);
    const livery = liveryOf(side);
    const band = corners(rect({ ...centre, facing }, { width, depth: EDGE_DEPTH }));
    fill(pen, band, { color: livery.main, alpha: 0.85 });
    const text = t("Canvas.homeEdge", { name });
    const at = along(along(edge, heading(facing), -0.55), heading(facing + 90), width / 3);
    this.#label(at, [{ text, livery, ground: livery.deep }]).angle =
      facing % 180 ? facing - 180 : 0;
  }
}
