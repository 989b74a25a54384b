import { t } from "../../i18n.ts";
import type { Board } from "../../rules/battle/board.ts";
import type { UnitOdds, Odds } from "../../rules/odds/unit-odds.ts";
import { meanOf } from "../../rules/odds/spread.ts";
import { checksMorale, standing } from "../../rules/unit/unit.ts";
import type { Prospect } from "../../workers/odds.ts";
import { percent, spreadBars } from "./bars.ts";

/** The labels that fit under a chart that has the tip's whole width. */
const LABELS = 12;

function unitOddsView(board: Board, unitOdds: UnitOdds, room: number) {
  const unit = board.unit(unitOdds.unit);
  const isLone = standing(unit) === 1;
  const outcomes = [
    ...(checksMorale(unit) ? (["fallsBack", "shaken", "routs"] as const) : []),
    ...(isLone || unitOdds.destroyed >= 0.005 ? (["destroyed"] as const) : []),
  ];
  return {
    name: unit.name,
    side: unit.side,
    toll: !isLone && {
      mean: t("Odds.mean", { mean: meanOf(unitOdds.casualties).toFixed(1), of: standing(unit) }),
      bars: spreadBars(unitOdds.casualties, room),
    },
    outcomes: outcomes.map((outcome) => ({
      outcome,
      label: t(`Odds.${outcome}`),
      chance: percent(unitOdds[outcome]),
      share: Math.round(100 * unitOdds[outcome]),
    })),
  };
}

function headingOf(board: Board, prospect: Prospect): string {
  const type = "order" in prospect ? prospect.order.type : "melee";
  if (type === "declareCharge") return t("Odds.ifCharged");
  return t(type === "melee" && board.battle.step !== "melee" ? "Odds.ifFought" : "Odds.title");
}

interface OddsView {
  heading: string;
  starts: string | false;
  perUnit: ReturnType<typeof unitOddsView>[];
}

/** The context of `templates/computer/odds.hbs`. */
export function oddsView(board: Board, prospect: Prospect, odds: Odds): OddsView {
  const { attacks, starts } = odds;
  // A unit that strikes, and that nothing can harm in return, has nothing to show.
  const perUnit = odds.perUnit.filter(
    ({ unit, casualties, checks }) =>
      casualties.length > 1 || checks > 0 || attacks.some(({ target }) => target === unit),
  );
  const room = perUnit.length > 1 ? LABELS / 2 : LABELS;
  return {
    heading: headingOf(board, prospect),
    starts: starts !== undefined && percent(starts),
    perUnit: perUnit.map((unitOdds) => unitOddsView(board, unitOdds, room)),
  };
}
