import type { Scenery } from "../../painter/paint-table.ts";
import { MutableBoard } from "../../rules/battle/board.ts";
import type { BattleEvent } from "../../rules/battle/events.ts";
import type { BattleState } from "../../rules/battle/state.ts";
import { along, minus, turnBetween } from "../../rules/geometry/point.ts";
import type { Placement } from "../../rules/geometry/rect.ts";
import { footprint } from "../../rules/unit/footprint.ts";
import { isBuilding, standing, type Unit } from "../../rules/unit/unit.ts";
import { Label } from "../drawing/label.ts";
import { COMMAND_INKS } from "../drawing/palette.ts";
import { emptyOut, setDown } from "../drawing/pen.ts";
import { showEffects } from "../effects/show-effects.ts";
import { trimTraces } from "../effects/traces.ts";
import { ExitView } from "../ground/exit-view.ts";
import { GroundView } from "../ground/ground-view.ts";
import { Painting } from "../ground/painting.ts";
import { labelsIn, placeCaptions } from "../units/arrange.ts";
import { showFronts } from "../units/fronts.ts";
import { bannerOf, plateOf, roleOf } from "../units/plate.ts";
import { UnitView } from "../units/unit-view.ts";
import { heightOf } from "../viewed-battle.ts";

const PAINTED_PIXELS = 2048 ** 2;

interface Figure {
  view: UnitView;
  banner: Label;
  unit: Unit;
  /** Where it glides from. */
  from: Placement;
}

function isShown(unit: Unit): boolean {
  return isBuilding(unit) || (standing(unit) > 0 && ["present", "ambush"].includes(unit.presence));
}

/** A whole battle drawn from its state alone, with no scene and no tokens. */
export class TableView extends PIXI.Container {
  readonly #paint = new Painting(this.addChild(new PIXI.Container()), PAINTED_PIXELS);
  readonly #exits = this.addChild(new ExitView());
  readonly #ground = this.addChild(new GroundView());
  readonly #traces = this.addChild(new PIXI.Container());
  readonly #units = this.addChild(new PIXI.Container());
  readonly #banners = this.addChild(new PIXI.Container());
  readonly #air = this.addChild(new PIXI.Container());
  readonly #plate = this.addChild(new Label());
  readonly #figures = new Map<string, Figure>();
  #state: BattleState | undefined;
  #named: Unit | undefined;

  constructor(
    private readonly scenery: Scenery,
    private readonly artOf: (unit: Unit) => string,
  ) {
    super();
    this.#units.sortableChildren = true;
  }

  /**
   * `events` are those since the state last shown; a jump has none. The units wait for `glide`.
   * Resolves once any new ground is painted.
   */
  async show(state: BattleState, events?: BattleEvent[]): Promise<void> {
    const before = this.#state;
    this.#state = state;

    this.#exits.show(state.table, state.battle);
    this.#ground.show(state, { outlines: false });
    const shown = state.units.filter(isShown);
    const ids = new Set(shown.map(({ id }) => id));
    for (const [id, { view, banner }] of this.#figures) {
      if (ids.has(id)) continue;
      view.destroy({ children: true });
      banner.destroy();
      this.#figures.delete(id);
    }
    for (const unit of shown) this.#draw(state, unit);
    this.#named = undefined;
    const after = new MutableBoard(state);
    if (before && events) {
      const stage = { air: this.#air, ground: this.#traces };
      showEffects(stage, { events, before: new MutableBoard(before), after });
    } else emptyOut(this.#air);
    trimTraces(this.#traces, after);
    await this.#paint.show(state, this.scenery);
  }

  #draw(state: BattleState, unit: Unit): void {
    const old = this.#figures.get(unit.id);
    const view = old?.view ?? this.#units.addChild(new UnitView());
    const banner = old?.banner ?? this.#banners.addChild(new Label());
    this.#figures.set(unit.id, { view, banner, unit, from: old?.unit ?? unit });
    if (old?.unit === unit) return;
    const role = roleOf(state.battle, unit);
    view.show(unit, this.artOf(unit), [], role.command && COMMAND_INKS[role.command.colour]);
    Object.assign(view, { zIndex: heightOf(unit), alpha: unit.presence === "ambush" ? 0.55 : 1 });
    banner.write(bannerOf(unit, role));
  }

  /** Sets the units down a share of the way from where they last stood. */
  glide(share: number): void {
    const figures = [...this.#figures.values()];
    const labels = labelsIn(this.#ground).concat(labelsIn(this.#exits));
    for (const label of labels) label.visible = !label.names;
    const spots = placeCaptions(
      figures.map(({ unit, banner }) => {
        const plate = unit === this.#named ? this.#plate.size : undefined;
        return { box: footprint(unit), banner: banner.size, plate, isGround: !heightOf(unit) };
      }),
      labels.filter(({ visible }) => visible),
      this.#state!.table,
    );
    this.#plate.visible = spots.some(({ plate }) => plate);
    figures.forEach(({ view, banner, unit, from }, at) => {
      const centre = along(from, minus(unit, from), share);

      view.place(centre, from.facing + turnBetween(from.facing, unit.facing) * share);
      banner.visible = !!spots[at].banner;
      if (banner.visible) setDown(banner, along(centre, spots[at].banner!, 1));
      if (spots[at].plate) setDown(this.#plate, along(centre, spots[at].plate, 1));
    });
    const arrived = share === 1 ? figures.map(({ unit }) => unit) : [];
    showFronts(this.#units, new MutableBoard(this.#state!), arrived);
  }

  get units(): Unit[] {
    return [...this.#figures.values()].map(({ unit }) => unit);
  }

  /** Names a unit in words, or none, from the next `glide`. */
  nameUnit(unit: Unit | undefined): void {
    this.#named = unit;
    if (unit) this.#plate.write(plateOf(unit, roleOf(this.#state!.battle, unit)));
  }

  override destroy(): void {
    emptyOut(this);
    super.destroy();
  }
}
