import { t } from "../../i18n.ts";
import { mayOverrule } from "../../orders/give-order.ts";
import type { Command } from "../../rules/battle/commands.ts";
import { along, type Point } from "../../rules/geometry/point.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { isInView, panTo } from "../camera.ts";
import { sendOrder } from "../send-order.ts";
import { situationOf, type Situation } from "../viewed-battle.ts";
import type { Aim, Pointer, Preview } from "./aim.ts";
import { aimOf } from "./command-aims.ts";
import { showPreview, targetOf } from "./preview.ts";

/** Inches for one press of an arrow key, and with Shift. */
const NUDGE = { coarse: 0.5, fine: 0.1 };

/** One command of one unit, from the press of its button until it is given or dropped. */
export class Aiming {
  readonly #laid: Point[] = [];
  #pointer: Pointer;
  #stop = 0;
  #preview: Preview = {};
  /** Missing while the formation or the spell is still to be chosen. */
  aim: Aim | undefined;
  /** The unit that it points at now, and whom to tell when that is another. */
  target: Unit | undefined;
  onTarget?: () => void;

  constructor(
    public situation: Situation,
    readonly command: Command,
    readonly choice: string | undefined,
    /** Tells whoever started this that it is over. */
    readonly end: () => void,
  ) {
    this.aim = aimOf(command, { ...situation, choice, laid: this.#laid });
    this.#pointer = this.aim?.stops[0] ?? situation.unit;
  }

  /** Catches up with the battle. Gives false if the step is over or the unit is out of hand. */
  refresh(): boolean {
    const { board, unit } = this.situation;
    const now = situationOf(unit.id);
    if (!now || now.board.battle.step !== board.battle.step) return false;
    if (now.unit.presence !== unit.presence) return false;
    this.situation = now;
    if (now.board !== board) this.#aimAgain();
    this.point(this.#pointer);
    return true;
  }

  #aimAgain(): void {
    this.aim = aimOf(this.command, { ...this.situation, choice: this.choice, laid: this.#laid });
  }

  point(pointer: Pointer): void {
    if (!this.aim) return;
    this.#pointer = pointer;
    this.#preview = this.aim.preview(pointer);
    const at = this.aim.hint === "confirm" ? this.aim.stops[0] : pointer;
    showPreview(this.situation, this.#preview, t(`Command.${this.command}`), at);
    const before = this.target;
    this.target = targetOf(this.situation, this.#preview);
    if (this.target !== before) this.onTarget?.();
  }

  cycle(by: number): void {
    const stops = this.aim!.stops;
    this.#stop = (this.#stop + by + stops.length) % stops.length;
    this.#pointByKey(stops[this.#stop]);
  }

  nudge(arrow: Point, fine: boolean): void {
    const { hint, nudge } = this.aim!;
    if (hint === "target") return this.cycle(arrow.x + arrow.y);
    const step = fine ? NUDGE.fine : NUDGE.coarse;
    this.#pointByKey(nudge ? nudge(this.#pointer, arrow) : along(this.#pointer, arrow, step));
  }

  #pointByKey(point: Point): void {
    if (!isInView(point)) panTo(point);
    this.point({ x: point.x, y: point.y });
  }

  /** Takes back the last square laid, or else drops the command. */
  back(): void {
    const square = this.#laid.pop();
    if (!square) return this.end();
    this.#aimAgain();
    this.point(square);
  }

  /** Lays the square or gives the order. A refused one stays in hand, unless a GM may overrule. */
  confirm(): void {
    const { order, lays, refusal } = this.#preview;
    if (!order || (refusal && !mayOverrule(refusal))) return;
    if (lays) {
      this.#laid.push(lays);
      this.#aimAgain();
      this.#stop = 0;
      return this.point(this.aim!.stops[0]);
    }
    this.end();
    void sendOrder(this.situation.combat, order);
  }

  /** Gives the order as it stands, so that a refusal is told even after the ghost has gone. */
  drop(): Promise<void> {
    const { order } = this.#preview;
    this.end();
    return order ? sendOrder(this.situation.combat, order) : Promise.resolve();
  }
}
