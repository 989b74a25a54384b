import { patchInside } from "../../applications/base/patch.ts";
import { t } from "../../i18n.ts";
import { renderView } from "../../render-view.ts";
import type { Command } from "../../rules/battle/commands.ts";
import { enemiesTouching } from "../../rules/combat/engagement.ts";
import { minus, type Point } from "../../rules/geometry/point.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import type { Aiming } from "../aiming/aiming.ts";
import { boxAt, placeAtEdge } from "../aiming/tip-place.ts";
import { placeTip } from "../aiming/tip.ts";
import { spaceOf } from "../camera.ts";
import { clearSpace, liftCards, type Space } from "../free-space.ts";
import { layers } from "../layers.ts";
import { ringAbout } from "../units/lines.ts";
import { viewedBattle, type Situation } from "../viewed-battle.ts";
import { barView, changesOf, type BarView } from "./bar-view.ts";

type Listener = (unit: string, command: Command, choice?: string) => void;

interface Listeners {
  press: Listener;
  /** A button is pointed at or focused; `leave` follows. */
  preview: Listener;
  leave(): void;
  cancel(): void;
}

function buttonOf({ target }: Event): HTMLButtonElement | null {
  return (target as Element).closest("button");
}

/** The buttons of the unit in hand do not name it, so that they serve for the next unit too. */
function tell(listener: Listener, button: HTMLButtonElement): void {
  const { command, choice, unit } = button.dataset;
  const inHand = button.closest<HTMLElement>("[data-selected]")?.dataset.selected;
  if (command) listener((unit ?? inHand)!, command as Command, choice);
}

function spacesOf(units: (Unit | undefined)[]): Space[] {
  return units.flatMap((unit) => (unit ? spaceOf(ringAbout(unit)) : []));
}

/** The orders that the selected unit can take now. It floats over the foot of the canvas. */
export class OrderBar {
  readonly #root = document.createElement("section");
  /** What it shows or is about to, as JSON. */
  #shown = "null";
  #drawn: BarView | undefined;
  #drawings = 0;
  /** Pixels from where the style sheet puts it. */
  #shift: Point = { x: 0, y: 0 };
  #situation: Situation | undefined;
  #aiming: Aiming | undefined;

  constructor({ press, preview, leave, cancel }: Listeners) {
    const root = Object.assign(this.#root, {
      id: "maztica-order-bar",
      className: "maztica is-away",
    });
    root.ariaLabel = t("Canvas.bar");
    root.addEventListener("click", (event) => {
      const button = buttonOf(event);
      // After a click by mouse, the keys go back to Foundry.
      if (event.detail) button?.blur();
      // The second click of a double click on a command would land on one of its choices.
      if (button?.dataset.choice && event.detail > 1) return;
      // A button that its own order forbids would at once seem to have refused it.
      root.classList.toggle("is-quiet", !!event.detail && button?.ariaDisabled !== "true");
      if (button?.dataset.command) tell(press, button);
      else if (button) cancel();
    });
    for (const [enters, leaves] of [
      ["pointerover", "pointerout"],
      ["focusin", "focusout"],
    ]) {
      root.addEventListener(enters, (event) => buttonOf(event) && tell(preview, buttonOf(event)!));
      root.addEventListener(leaves, (event) => buttonOf(event) && leave());
    }
    root.addEventListener("pointerout", (event) => {
      if (!buttonOf(event)?.contains(event.relatedTarget as Node))
        root.classList.remove("is-quiet");
    });
    document.body.append(root);
    Hooks.on("canvasPan", () => this.#giveWay());
  }

  /** Leaves in view the unit in hand, those that it fights or aims at, and any that it could. */
  #giveWay(situation = this.#situation): void {
    const root = this.#root;
    if (root.matches(".is-away") || !situation || !layers) {
      liftCards(false);
      return this.#setAside({ x: 0, y: 0 }, false);
    }
    const { board, unit } = situation;
    const charged = board.find(unit.thisTurn.chargeTarget ?? "");
    const subjects = spacesOf([
      unit,
      charged,
      this.#aiming?.target,
      ...enemiesTouching(board, unit),
    ]);
    const others = spacesOf(this.#aiming?.aim?.targets ?? []);
    const now = root.getBoundingClientRect();
    const home = boxAt(minus(now, this.#shift), now);
    const room = clearSpace();
    const { x, y } = placeAtEdge(home, subjects, room, others);
    const shift = { x: Math.round(x - home.left), y: Math.round(y - home.top) };
    const isRaised = y < innerHeight / 3;
    this.#setAside(shift, isRaised);
    liftCards(!isRaised && Math.floor(x + now.width) > room.right);
    placeTip();
  }

  #setAside(shift: Point, isRaised: boolean): void {
    this.#shift = shift;
    this.#root.style.translate = `${shift.x}px ${shift.y}px`;
    this.#root.classList.toggle("is-raised", isRaised);
  }

  /** Gives false, and draws nothing, if a later drawing has overtaken it. */
  async #draw(view: BarView): Promise<boolean> {
    const drawing = ++this.#drawings;
    const html = await renderView("canvas/order-bar", changesOf(view, this.#drawn));
    if (drawing !== this.#drawings) return false;
    patchInside(this.#root, html);
    this.#root.classList.remove("is-away");
    this.#drawn = view;
    return true;
  }

  /** Its buttons stay laid out, unseen, since the next unit will have most of them. */
  #putAway(): void {
    this.#drawings++;
    this.#root.classList.add("is-away");
    liftCards(false);
    this.#root.querySelector("[data-selected]")?.removeAttribute("data-selected");
  }

  /** Lays the bar out for some units, unless it is in use, and hides it before a frame could show it. */
  async rehearse(situations: Situation[]): Promise<void> {
    const isFree = (): boolean => this.#shown === "null";
    for (const situation of situations) {
      if (isFree() && (await this.#draw(barView(situation, situation)!))) this.#giveWay(situation);
    }
    if (isFree()) this.#putAway();
  }

  async show(situation: Situation | undefined, aiming: Aiming | undefined): Promise<void> {
    const battle = viewedBattle();
    const view = battle && barView(battle, situation, aiming);
    const shown = JSON.stringify(view ?? null);
    const hasMoved = situation?.unit !== this.#situation?.unit || aiming !== this.#aiming;
    [this.#situation, this.#aiming] = [situation, aiming];
    if (aiming) aiming.onTarget = () => this.#giveWay();
    if (shown === this.#shown) return hasMoved ? this.#giveWay() : undefined;
    this.#shown = shown;
    const root = this.#root;
    const focused = root.querySelector<HTMLElement>(":focus")?.dataset.command;
    if (!view) return this.#putAway();
    if (!(await this.#draw(view))) return;
    this.#giveWay();
    const choosing = aiming && !aiming.aim;
    const next = choosing
      ? "[data-choice]"
      : focused && `[data-command="${focused}"]:not([data-choice])`;
    if (next) root.querySelector<HTMLElement>(next)?.focus();
  }
}
