import { fateOf } from "../../applications/base/unit-states.ts";
import { multiplied } from "../../chat/battle/parts.ts";
import { inOwnLanguage } from "../../content/translations.ts";
import { t } from "../../i18n.ts";
import { signed } from "../../orders/phrase-text.ts";
import type { Board } from "../../rules/battle/board.ts";
import type { Attack, Modifier } from "../../rules/battle/events.ts";
import { moraleRating } from "../../rules/morale/modifiers.ts";
import type { UnitOdds, Odds } from "../../rules/odds/unit-odds.ts";
import { meanOf } from "../../rules/odds/spread.ts";
import { checksMorale, standing, type Unit } from "../../rules/unit/unit.ts";
import type { Prospect } from "../../workers/odds.ts";
import { percent, spreadBars } from "./bars.ts";

/** The labels that fit under a chart that has the tip's whole width. */
const LABELS = 12;

/** The abilities and named modifiers that the odds count for this unit. */
function namedModifiers(board: Board, unit: Unit, attacks: readonly Attack[]): string[] {
  const named = (key: string, modifiers: Modifier[] = [], valueText = signed): string[] =>
    modifiers.flatMap(({ name, value }) =>
      name ? t(`Ability.Short.${key}`, { name: inOwnLanguage(name), value: valueText(value) }) : [],
    );
  const pools = attacks.flatMap((attack) => (attack.unit === unit.id ? attack.pools : []));
  const lines = [
    pools.map(({ times, extra, sizes, poison }) => [
      named("dice", times, multiplied),
      named("dice", extra),
      named("other", sizes, (value) => t("Card.dieSize", { value: signed(value) })),
      named("other", poison, (value) => t("Card.poison", { value: signed(value) })),
    ]),
    attacks.map(({ target, armor }) =>
      target === unit.id ? named("armor", armor?.modifiers) : [],
    ),
    checksMorale(unit) ? named("morale", moraleRating(board, unit, []).modifiers) : [],
  ];
  return [...new Set(lines.flat(3))];
}

function unitOddsView(board: Board, unitOdds: UnitOdds, room: number, attacks: readonly Attack[]) {
  const unit = board.unit(unitOdds.unit);
  const isLone = standing(unit) === 1;
  const outcomes = [
    ...(checksMorale(unit) ? (["fallsBack", "shaken", "routs"] as const) : []),
    ...(isLone || unitOdds.destroyed >= 0.005 ? (["destroyed"] as const) : []),
  ];
  return {
    name: unit.name,
    side: unit.side,
    modifiers: namedModifiers(board, unit, attacks),
    losses: !isLone && {
      mean: t("Odds.mean", { mean: meanOf(unitOdds.casualties).toFixed(1), of: standing(unit) }),
      bars: spreadBars(unitOdds.casualties, room),
    },
    outcomes: outcomes.map((outcome) => ({
      outcome,
      label: t(`Odds.${outcome === "destroyed" ? fateOf(unit) : outcome}`),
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
    perUnit: perUnit.map((unitOdds) => unitOddsView(board, unitOdds, room, attacks)),
  };
}
