import { t } from "../../i18n.ts";
import { unitOf } from "../../orders/read-battle.ts";
import { LIGHTS } from "../../rules/ability/effect.ts";
import type { FreeOrder } from "../../rules/battle/orders.ts";
import { LIMITS } from "../../rules/unit/profile.ts";
import { lineOf, standing, type Unit } from "../../rules/unit/unit.ts";
import { choiceControl, switchControl, wholeControl, type ControlView } from "../base/controls.ts";
import type { Entries } from "../base/form-window.ts";
import { shownPeoples, storedPeoples } from "./peoples.ts";

export type AskingCommand = "melee" | "shoot" | "cast" | "morale";

function targeted(): Unit | undefined {
  const [token] = game.user!.targets;
  return token && unitOf(token.document);
}

/** Asked only where an ability depends on the answer. */
function conditionControls(unit: Unit, command: AskingCommand): ControlView[] {
  const target = targeted();
  const abilities = [...unit.profile.abilities, ...(target?.profile.abilities ?? [])];
  const conditions = abilities.flatMap(({ effects }) => effects.map(({ when }) => when));
  const controls: ControlView[] = [];
  if (conditions.some(({ light }) => light)) {
    controls.push(choiceControl("light", t("Ability.light"), "day", "Light", LIGHTS));
  }
  if (command !== "morale" && conditions.some(({ against }) => against)) {
    const value = shownPeoples(target?.profile.people ?? "");
    controls.push({ name: "target.people", label: t("Ability.people"), value, optional: true });
  }
  return controls;
}

/** The figures of the targeted token, if there is one, stand in for what the user would type. */
function targetControls(): ControlView[] {
  const target = targeted();
  const armor = target ? lineOf(target).armor : 8;
  return [
    { name: "target.name", label: t("Free.target"), value: target?.name ?? t("Free.enemy") },
    wholeControl("target.armor", t("Free.armor"), armor, LIMITS.armor),
    wholeControl("target.hits", t("Free.hits"), target?.profile.hits ?? 1, LIMITS.hits),
  ];
}

function rollControls(unit: Unit, command: AskingCommand): ControlView[] {
  const max = Math.max(1, standing(unit));
  const figures = (key: string): ControlView =>
    wholeControl("figures", t(key), Math.min(unit.frontage, max), { min: 1, max });
  switch (command) {
    case "melee":
      return [
        figures("Free.fighting"),
        choiceControl("face", t("Free.face"), "front", "Face", ["front", "flank", "rear"]),
        ...targetControls(),
        switchControl("charging", t("Badge.charging"), false),
      ];
    case "shoot":
      return [
        figures("Free.shooting"),
        choiceControl("band", t("Stat.range"), "short", "Band", ["short", "medium", "long"]),
        choiceControl("cover", t("Free.cover"), "none", "Cover", ["none", "light", "heavy"]),
        ...targetControls(),
      ];
    case "cast":
      return [wholeControl("figures", t("Free.covered"), 5, LIMITS.figures), ...targetControls()];
    case "morale":
      return [
        {
          ...wholeControl("triggers", t("Free.triggers"), 1, { min: 1, max: 10 }),
          hint: t("Free.triggersHint"),
        },
        wholeControl("modifier", t("Hand.modifier"), 0, { min: -20, max: 20 }),
        switchControl("inMelee", t("Free.inMelee"), false),
      ];
  }
}

/** What the canvas would have told the rules. Each control is named as `FreeOrder` names it. */
export function questionsFor(unit: Unit, command: AskingCommand): ControlView[] {
  return [...rollControls(unit, command), ...conditionControls(unit, command)];
}

export function freeOrderOf(type: AskingCommand, answers: Entries, spell?: string): FreeOrder {
  const order = {
    type,
    ...(spell && { spell }),
    ...foundry.utils.expandObject(answers),
  } as FreeOrder;
  if (!("target" in order)) return order;
  const { traits = [], abilities = [] } = targeted()?.profile ?? {};
  const people = storedPeoples(order.target.people ?? "");
  return { ...order, target: { ...order.target, people, traits: [...traits], abilities } };
}
