import { spellsOf } from "../rules/ability/breath.ts";
import { t } from "../i18n.ts";
import { mayOverrule } from "../orders/give-order.ts";
import { warn } from "../orders/notify.ts";
import { candidatesFor, type Command } from "../rules/battle/commands.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { Aiming } from "./aiming/aiming.ts";
import { previewFight } from "./aiming/hover.ts";
import { listenToKeys } from "./aiming/keyboard.ts";
import { listenToPointer } from "./aiming/pointer.ts";
import { hidePreview, showPreview } from "./aiming/preview.ts";
import { releaseUnits } from "./arrival.ts";
import { offersFor, refusalFor } from "./bar/offers.ts";
import { OrderBar } from "./bar/order-bar.ts";
import { COMMAND_TABLE } from "./command-table.ts";
import { showGuides } from "./guides.ts";
import { layers } from "./layers.ts";
import { rehearse } from "./rehearsal.ts";
import { arrangePlates } from "./scene-view.ts";
import { selectedSituation } from "./selection.ts";
import { sendOrder } from "./send-order.ts";
import { ownAmbushers, situationOf, viewedBattle } from "./viewed-battle.ts";
import { reasonOf } from "./text.ts";

let aiming: Aiming | undefined;

const bar = new OrderBar({
  press: (unit, command, choice) => takeCommand(unit, command, { choice, previewed: true }),
  preview: previewCommand,
  leave: () => refresh(),
  cancel: stopAiming,
});

export function isAiming(): boolean {
  return Boolean(aiming);
}

function stopAiming(): void {
  aiming = undefined;
  refresh();
}

/** A player cannot select an ambusher's or a reserve's hidden token, so it needs only that no other is. */
function isSelected({ id, presence }: Unit): boolean {
  if (!layers) return false;
  return !!canvas!.tokens!.get(id)?.controlled || (presence !== "present" && !selectedSituation());
}

function startAiming(unit: string, command: Command, choice?: string): Aiming {
  const situation = situationOf(unit)!;
  if (situation.unit.presence !== "present" && !isSelected(situation.unit)) releaseUnits();
  const started = (aiming = new Aiming(situation, command, choice, stopAiming));
  refresh();
  return started;
}

/** Brings the bar, the guides and whatever is being aimed up to date. */
export function refresh(): void {
  hidePreview();
  if (aiming && !(isSelected(aiming.situation.unit) && aiming.refresh())) aiming = undefined;
  const shown = aiming?.situation ?? selectedSituation();
  if (layers) showGuides(layers.guides, shown, aiming?.command === "forcedMarch");
  arrangePlates();
  void bar.show(shown, aiming);
  rehearse(bar);
}

/** Shows the ghost or the dice of a button that is pointed at, if the command needs no aiming. */
function previewCommand(unit: string, command: Command, choice?: string): void {
  const situation = situationOf(unit);
  if (!situation || aiming?.aim || refusalFor(situation, command, choice)) return;
  const fight = command === "melee" && previewFight(situation);
  if (fight) return showPreview(situation, fight, "", situation.unit);
  const trial = new Aiming(situation, command, choice, stopAiming);
  if (trial.aim?.hint === "confirm") trial.refresh();
}

/** Gives a command, or starts aiming it. `previewed`: its button has already shown the ghost. */
export function takeCommand(
  unit: string,
  command: Command,
  { choice, previewed }: { choice?: string; previewed?: boolean } = {},
): void {
  const situation = situationOf(unit);
  if (!situation) return warn(t("Canvas.notInHand"));
  const refusal = refusalFor(situation, command, choice);
  if (refusal && !mayOverrule(refusal)) return warn(reasonOf(situation, refusal));

  const { aim } = COMMAND_TABLE[command];
  if (aim === "none") {
    const [order] = candidatesFor(situation.board, situation.unit, command);
    stopAiming();
    return void sendOrder(situation.combat, order);
  }
  const again = aiming?.situation.unit.id === unit && aiming.command === command && !choice;
  if (again) return aiming!.aim?.hint === "confirm" ? aiming!.confirm() : stopAiming();

  const spells = spellsOf(situation.unit.profile);
  const onlySpell = aim === "spell" && spells.length === 1 ? spells[0].id : undefined;
  const started = startAiming(unit, command, choice ?? onlySpell);
  if (previewed && started.aim?.hint === "confirm") started.confirm();
}

/** Gives true if the command belongs to the selected unit now. */
export function pressKey(command: Command): boolean {
  const situation = selectedSituation();
  const offered = situation && offersFor(situation).some((offer) => offer.command === command);
  const battle = command === "spring" ? viewedBattle() : undefined;
  const unit = offered ? situation.unit : battle && ownAmbushers(battle)[0];
  if (unit) takeCommand(unit.id, command);
  return !!unit;
}

listenToPointer({ aiming: () => aiming, start: startAiming });
listenToKeys(() => aiming);
