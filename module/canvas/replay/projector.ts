import type { Scenery } from "../../painter/paint-table.ts";
import type { BattleEvent } from "../../rules/battle/events.ts";
import type { BattleState } from "../../rules/battle/state.ts";
import type { Point } from "../../rules/geometry/point.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { unitsAt } from "../viewed-battle.ts";
import { Screen } from "./screen.ts";
import { TableView } from "./table-view.ts";

const GLIDE_MS = 400;
/** Long enough for the effects, and for a unit's picture to load. */
const AWAKE_MS = 2500;
const ZOOM_STEP = 1.4;

const KEY_SLIDES: Partial<Record<string, Point>> = {
  ArrowLeft: { x: 80, y: 0 },
  ArrowRight: { x: -80, y: 0 },
  ArrowUp: { x: 0, y: 80 },
  ArrowDown: { x: 0, y: -80 },
};

/** Shows one state of a battle after another in a canvas element, and draws only while they change. */
export class Projector {
  readonly #screen: Screen;
  readonly #view: TableView;
  readonly #listening = new AbortController();
  readonly #sizes = new ResizeObserver(() => this.#wake(0, true));

  #named: Unit | undefined;
  #glideEnds = 0;
  #sleepsAt = 0;
  #isArranged = false;
  #frame: number | undefined;

  constructor(element: HTMLCanvasElement, scenery: Scenery, artOf: (unit: Unit) => string) {
    this.#screen = new Screen(element);
    this.#view = new TableView(scenery, artOf);
    this.#sizes.observe(element.parentElement!);
    const { signal } = this.#listening;
    const onDown = ({ pointerId }: PointerEvent): void => element.setPointerCapture(pointerId);
    element.addEventListener("pointerdown", onDown, { signal });
    element.addEventListener("pointermove", (event) => this.#onMove(event), { signal });
    element.addEventListener("wheel", (event) => this.#onWheel(event), { signal, passive: false });
    element.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    element.addEventListener("pointerleave", () => this.#pointAt(), { signal });
  }

  /** With the `events` since the state before, the units glide there and the effects play. */
  show(state: BattleState, events?: BattleEvent[]): void {
    const isStill = !events || matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#screen.table = state.table;
    this.#named = undefined;
    this.#glideEnds = performance.now() + (isStill ? 0 : GLIDE_MS);
    void this.#view.show(state, events).then(() => this.#wake(0));
    this.#wake(AWAKE_MS, true);
  }

  /** In by so many steps, or out by fewer than none. */
  zoom(steps: number, about?: Point): void {
    this.#screen.zoom(ZOOM_STEP ** steps, about);
    this.#wake(0, true);
  }

  #slide(pixels: Point): void {
    this.#screen.slide(pixels);
    this.#wake(0);
  }

  #onMove(event: PointerEvent): void {
    if (event.buttons) this.#slide({ x: event.movementX, y: event.movementY });
    else this.#pointAt(event);
  }

  #onWheel(event: WheelEvent): void {
    event.preventDefault();
    // A notch is about 100, and a touchpad sends many small turns.
    const steps = Math.max(-1, Math.min(1, -event.deltaY / 100));
    this.zoom(steps, this.#screen.pointAt(event));
  }

  #onKey(event: KeyboardEvent): void {
    const pixels = KEY_SLIDES[event.key];
    if (!pixels) return;
    // Foundry would pan the scene too.
    event.stopPropagation();
    this.#slide(pixels);
  }

  #pointAt(event?: MouseEvent): void {
    const [unit] = event ? unitsAt(this.#view.units, this.#screen.pointAt(event)) : [];
    if (unit === this.#named) return;
    this.#named = unit;
    this.#view.nameUnit(unit);
    this.#wake(0, true);
  }

  #wake(milliseconds: number, rearranges = false): void {
    if (this.#view.destroyed) return;
    if (rearranges) this.#isArranged = false;
    this.#sleepsAt = Math.max(this.#sleepsAt, performance.now() + milliseconds);
    this.#frame ??= requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    this.#frame = undefined;
    const now = performance.now();
    const share = Math.min(1, 1 - (this.#glideEnds - now) / GLIDE_MS);
    if (!this.#isArranged) this.#screen.withLabelsSized(() => this.#view.glide(share));
    this.#isArranged = share === 1;
    this.#screen.draw(this.#view);
    if (now < this.#sleepsAt) this.#wake(0);
  }

  destroy(): void {
    if (this.#frame) cancelAnimationFrame(this.#frame);
    this.#listening.abort();
    this.#sizes.disconnect();
    this.#view.destroy();
    this.#screen.destroy();
  }
}
