import { patchInside } from "../../applications/base/patch.ts";
import { t } from "../../i18n.ts";
import type { Command } from "../../rules/battle/commands.ts";
import { enemiesTouching } from "../../rules/combat/engagement.ts";
import { footprint } from "../../rules/unit/footprint.ts";
import { templatePath } from "../../system.ts";
import type { Aiming } from "../aiming/aiming.ts";
import { covered } from "../aiming/tip-place.ts";
import { spaceOf } from "../camera.ts";
import { layers } from "../layers.ts";
import { viewedBattle, type Situation } from "../viewed-battle.ts";
import { barView } from "./bar-view.ts";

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

function tell(listener: Listener, { dataset }: HTMLButtonElement): void {
  if (dataset.command) listener(dataset.unit!, dataset.command as Command, dataset.choice);
}

/** The orders that the selected unit can take now. It floats over the foot of the canvas. */
export class OrderBar {
  readonly #root = document.createElement("section");
  #shown = "";
  #situation: Situation | undefined;

  constructor({ press, preview, leave, cancel }: Listeners) {
    const root = Object.assign(this.#root, {
      id: "maztica-order-bar",
      className: "maztica",
      hidden: true,
    });
    root.ariaLabel = t("Canvas.bar");
    root.addEventListener("click", (event) => {
      const button = buttonOf(event);
      // After a click by mouse, the keys go back to Foundry.
      if (event.detail) button?.blur();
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
    document.body.append(root);
    Hooks.on("canvasPan", () => this.#giveWay());
  }

  /** Goes to the head of the canvas while it would hide the unit in hand, or one that it fights. */
  #giveWay(): void {
    const root = this.#root;
    root.classList.remove("is-raised");
    if (root.hidden || !this.#situation || !layers) return;
    const { board, unit } = this.#situation;
    const units = [
      unit,
      board.find(unit.thisTurn.chargeTarget ?? ""),
      ...enemiesTouching(board, unit),
    ];
    const spaces = units.flatMap((it) => (it ? spaceOf(footprint(it)) : []));
    const hidden = (): number =>
      [...root.children].reduce(
        (sum, part) => sum + covered(part.getBoundingClientRect(), spaces),
        0,
      );
    const below = hidden();
    if (!below) return;
    root.classList.add("is-raised");
    if (hidden() >= below) root.classList.remove("is-raised");
  }

  async show(situation: Situation | undefined, aiming: Aiming | undefined): Promise<void> {
    const battle = viewedBattle();
    const view = battle && barView(battle, situation, aiming);
    const shown = JSON.stringify(view ?? null);
    const hasMoved = situation?.unit !== this.#situation?.unit;
    this.#situation = situation;
    if (shown === this.#shown) return hasMoved ? this.#giveWay() : undefined;
    this.#shown = shown;
    const template = templatePath("canvas/order-bar");
    const html = view
      ? await foundry.applications.handlebars.renderTemplate(template, { ...view })
      : "";
    if (shown !== this.#shown) return;

    const root = this.#root;
    const focused = root.querySelector<HTMLElement>(":focus")?.dataset.command;
    patchInside(root, html);
    root.hidden = !view;
    this.#giveWay();
    const choosing = aiming && !aiming.aim;
    const next = choosing
      ? "[data-choice]"
      : focused && `[data-command="${focused}"]:not([data-choice])`;
    if (next) root.querySelector<HTMLElement>(next)?.focus();
  }
}
