import { t } from "../../i18n.ts";
import type { Field } from "../../rules/battle/field.ts";
import type { Fate, Odds } from "../../rules/odds/fate.ts";
import { meanOf } from "../../rules/odds/spread.ts";
import { checksMorale, standing } from "../../rules/unit/unit.ts";
import type { Prospect } from "../../workers/odds.ts";
import { percent, spreadBars } from "./bars.ts";

/** The labels that fit under a chart that has the tip's whole width. */
const LABELS = 12;

function fateView(field: Field, fate: Fate, room: number): object {
  const unit = field.unit(fate.unit);
  const isLone = standing(unit) === 1;
  const outcomes = [
    ...(checksMorale(unit) ? (["fallsBack", "shaken", "routs"] as const) : []),
    ...(isLone || fate.destroyed >= 0.005 ? (["destroyed"] as const) : []),
  ];
  return {
    name: unit.name,
    side: unit.side,
    toll: !isLone && {
      mean: t("Odds.mean", { mean: meanOf(fate.casualties).toFixed(1), of: standing(unit) }),
      bars: spreadBars(fate.casualties, room),
    },
    outcomes: outcomes.map((outcome) => ({
      outcome,
      label: t(`Odds.${outcome}`),
      chance: percent(fate[outcome]),
      share: Math.round(100 * fate[outcome]),
    })),
  };
}

function headingOf(field: Field, prospect: Prospect): string {
  const type = "order" in prospect ? prospect.order.type : "melee";
  if (type === "declareCharge") return t("Odds.ifCharged");
  return t(type === "melee" && field.battle.step !== "melee" ? "Odds.ifFought" : "Odds.title");
}

/** The context of `templates/computer/odds.hbs`. */
export function oddsView(field: Field, prospect: Prospect, odds: Odds): object {
  const { attacks, starts } = odds;
  // A unit that strikes, and that nothing can harm in return, has nothing to show.
  const fates = odds.fates.filter(
    ({ unit, casualties, checks }) =>
      casualties.length > 1 || checks > 0 || attacks.some(({ target }) => target === unit),
  );
  const room = fates.length > 1 ? LABELS / 2 : LABELS;
  return {
    heading: headingOf(field, prospect),
    starts: starts !== undefined && percent(starts),
    fates: fates.map((fate) => fateView(field, fate, room)),
  };
}
