import { statesOf } from "../../applications/base/unit-states.ts";
import { t } from "../../i18n.ts";
import type { Command } from "../../rules/battle/commands.ts";
import type { Step } from "../../rules/battle/state.ts";
import { allowanceOf, moveLeft } from "../../rules/movement/allowance.ts";
import { isTroop } from "../../rules/unit/profile.ts";
import type { Aiming } from "../aiming/aiming.ts";
import { COMMAND_TABLE, COMMANDS } from "../command-table.ts";
import { keyOf } from "../keys.ts";
import { othersInLine } from "../selection.ts";
import { strengthText } from "../units/plate.ts";
import { ownAmbushers, type Situation, type ViewedBattle } from "../viewed-battle.ts";
import { inches, reasonOf } from "../text.ts";
import { choicesFor, offersFor } from "./offers.ts";

const MOST_LARGE_BUTTONS = 13;

function labelOf(command: Command, step: Step): string {
  if (command === "move" && step === "deployment") return t("Task.deploy");
  return t(COMMAND_TABLE[command].short ? `Canvas.Short.${command}` : `Command.${command}`);
}

function unitView(situation: Situation, aiming: Aiming | undefined) {
  const { board, unit } = situation;
  const { step } = board.battle;
  const offers = offersFor(situation).toSorted(
    (a, b) => COMMANDS.indexOf(a.command) - COMMANDS.indexOf(b.command),
  );
  const commands = offers.map(({ command, refusal }) => ({
    command,
    label: labelOf(command, step),
    icon: COMMAND_TABLE[command].icon,
    key: keyOf(command),
    cap: keyOf(command).replace("Shift+", "⇧"),
    reason: reasonOf(situation, refusal),
    pressed: COMMAND_TABLE[command].isOn?.(unit) ?? command === aiming?.command,
  }));
  const choices = (aiming ? choicesFor(situation, aiming.command) : []).map((offer) => ({
    ...offer,
    command: aiming!.command,
    reason: reasonOf(situation, offer.refusal),
    pressed: offer.choice === aiming!.choice,
  }));
  const moves = step !== "deployment" && commands.some(({ command }) => command === "move");
  const allowance = { left: inches(moveLeft(board, unit)), most: inches(allowanceOf(board, unit)) };
  const { length: others } = othersInLine(situation);
  const facts = [
    strengthText(unit),
    ...(isTroop(unit.profile) ? [t(`Formation.${unit.formation}`)] : []),
    ...statesOf(unit).map(({ text }) => text),
    ...(moves ? [t("Canvas.moveLeft", allowance)] : []),
    ...(others ? [t("Line.along", { count: others })] : []),
  ].join(" · ");
  const idle = commands.length ? "" : t("Canvas.nothingToDo", { step: t(`Step.${step}`) });
  const hint = aiming ? t(`Canvas.Hint.${aiming.aim?.hint ?? "choose"}`) : idle;
  const { id, name, side } = unit;
  // The choices take the place of the other commands, so that the bar grows no taller.
  const shown = choices.length ? commands.filter((it) => it.command === aiming!.command) : commands;
  const isLong = shown.length > MOST_LARGE_BUTTONS;
  return { id, name, side, facts, commands: shown, isLong, choices, hint, aiming: !!aiming };
}

export interface BarView {
  unit?: ReturnType<typeof unitView>;
  ambushers: { id: string; label: string }[];
}

/** What the bar's template shows; nothing if there is neither a unit in hand nor an ambush. */
export function barView(
  battle: ViewedBattle,
  situation?: Situation,
  aiming?: Aiming,
): BarView | undefined {
  const ambushers = ownAmbushers(battle)
    .filter((unit) => unit !== situation?.unit)
    .map(({ id, name }) => ({
      id,
      label: t("Canvas.atTarget", { command: t("Command.spring"), target: name }),
    }));
  if (!situation && !ambushers.length) return undefined;
  return { unit: situation && unitView(situation, aiming), ambushers };
}

/** The next unit has most of the last one's buttons, so the template draws only markers for them. */
export function changesOf(view: BarView, shown?: BarView): object {
  if (!view.unit) return view;
  const kept = new Set(shown?.unit?.commands.map((it) => JSON.stringify(it)));
  const commands = view.unit.commands.map((it) =>
    kept.has(JSON.stringify(it)) ? { command: it.command, isKept: true } : it,
  );
  return { ...view, unit: { ...view.unit, commands } };
}
