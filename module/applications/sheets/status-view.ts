import { t } from "../../i18n.ts";
import { formationRefusal } from "../../rules/formation/formations.ts";
import { printedAdjustment } from "../../rules/unit/adjustments.ts";
import { isTroop, STRUCTURE_FACTS } from "../../rules/unit/profile.ts";
import {
  ALTITUDES,
  FORMATIONS,
  MORALE_STATES,
  TERRORS,
  type Adjustment,
} from "../../rules/unit/status.ts";
import { checksMorale, flightOf, type Unit } from "../../rules/unit/unit.ts";
import { fateOf } from "../base/unit-states.ts";
import { statusLimits } from "../../rules/unit/validity.ts";
import { choiceControl, switchControl, wholeControl, type ControlView } from "../base/controls.ts";

const at = (field: string): string => `system.status.${field}`;

function formationControl(unit: Unit): ControlView {
  const label = t("Stat.formation");
  const control = choiceControl(at("formation"), label, unit.formation, "Formation", FORMATIONS);
  control.options?.forEach((option, index) => {
    option.locked = !option.selected && Boolean(formationRefusal(unit, FORMATIONS[index]));
  });
  return control;
}

export function statusControls(unit: Unit): ControlView[] {
  const { structure } = unit.profile;
  const limits = statusLimits(unit.profile);
  const wounds = t(structure ? "Sheet.damage" : "Stat.wounds");
  const controls = [
    isTroop(unit.profile)
      ? wholeControl(at("lost"), t("Sheet.lost"), unit.lost, limits.lost)
      : switchControl(at("lost"), t(`Presence.${fateOf(unit)}`), unit.lost > 0),
    wholeControl(at("wounds"), wounds, unit.wounds, limits.wounds),
  ];
  if (checksMorale(unit)) {
    const label = t("Sheet.moraleState");
    controls.push(choiceControl(at("morale"), label, unit.morale, "MoraleState", MORALE_STATES));
  }
  if (isTroop(unit.profile)) {
    controls.push(
      formationControl(unit),
      wholeControl(at("frontage"), t("Stat.frontage"), unit.frontage, limits.frontage),
    );
  } else controls.reverse();
  if (flightOf(unit) || unit.altitude !== "landed") {
    const label = t("Sheet.altitude");
    controls.push(choiceControl(at("altitude"), label, unit.altitude, "Altitude", ALTITUDES));
  }
  if (unit.burning || (structure && STRUCTURE_FACTS[structure].burns)) {
    controls.push(switchControl(at("burning"), t("Badge.burning"), unit.burning));
  }
  return controls;
}

/** First Shock touches only Mazticans who check morale. */
export function terrorControls(unit: Unit): ControlView[] | undefined {
  if (!unit.profile.maztican || !checksMorale(unit)) return undefined;
  return TERRORS.map((terror) =>
    switchControl(at(`faced.${terror}`), t(`Terror.${terror}`), unit.faced.includes(terror)),
  );
}

export function adjustmentViews(
  adjustments: readonly Adjustment[],
): Record<"name" | "effect" | "lasts", string>[] {
  return adjustments.map((adjustment) => {
    const { name, stat, turns } = adjustment;
    return {
      name,
      effect: `${t(`AdjustedStat.${stat}`)} ${printedAdjustment(adjustment)}`,
      lasts: turns === null ? t("Hand.lasting") : t("Hand.turnsLeft", { turns }),
    };
  });
}
