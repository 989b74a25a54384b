import { barsOf, percent, percentShares, spreadBars } from "../../canvas/odds/bars.ts";
import { t } from "../../i18n.ts";
import { scoreOf } from "../../opponent/forecast.ts";
import type { Trial } from "../../opponent/simulate.ts";
import type { BattleState } from "../../rules/battle/state.ts";
import { addChance, meanOf, type Spread } from "../../rules/odds/spread.ts";
import { SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { isBuilding, standing, type Unit } from "../../rules/unit/unit.ts";
import type { ForecastRun } from "./forecast-run.ts";

const TENTHS = 10;
const LABELS = 14;

function armyOf({ units }: BattleState, side: SideId): Unit[] {
  return units.filter((unit) => unit.side === side && !isBuilding(unit) && standing(unit));
}

/** Why these armies have no forecast. */
export function obstacleTo(state: BattleState): string | undefined {
  if (state.battle.result) return t("Forecast.decided");
  return SIDE_IDS.every((side) => armyOf(state, side).length) ? undefined : t("Forecast.noArmies");
}

function spreadOf(trials: readonly Trial[], count: (trial: Trial) => number): Spread {
  const spread: Spread = [];
  for (const trial of trials) addChance(spread, count(trial), 1 / trials.length);
  return spread;
}

function meanLoss(trials: readonly Trial[], side: SideId): string {
  if (!trials.length) return "–";
  return percent(trials.reduce((sum, { losses }) => sum + losses[side], 0) / trials.length);
}

function costView(state: BattleState, trials: readonly Trial[], side: SideId) {
  const tenths = spreadOf(trials, ({ losses }) => Math.round(losses[side] * TENTHS));
  const columns = Array.from({ length: TENTHS + 1 }, (_, tenth) => ({
    value: `${(100 * tenth) / TENTHS}`,
    chance: tenths[tenth] ?? 0,
  }));
  const winning = trials.filter(({ winner }) => winner === side);
  const losing = trials.filter(({ winner }) => winner && winner !== side);
  return {
    side,
    name: state.battle.sides[side].name,
    bars: barsOf(columns, LABELS),
    means: Object.entries({ mean: trials, winning, losing }).map(([key, some]) => ({
      label: t(`Forecast.Loss.${key}`),
      value: meanLoss(some, side),
    })),
  };
}

function chartsView(state: BattleState, trials: readonly Trial[]) {
  const { battles, wins, draws } = scoreOf(trials);
  const { a, b } = state.battle.sides;
  const turns = spreadOf(trials, (trial) => trial.turns);
  const shares = [
    { side: "a", name: a.name, count: wins.a },
    { side: "none", name: t("Forecast.draws"), count: draws },
    { side: "b", name: b.name, count: wins.b },
  ];
  const percents = percentShares(shares.map(({ count }) => count / battles));
  return {
    shares: shares.map((it, index) => ({ ...it, battles, share: percents[index] })),
    // Two standard errors of an even match, which has the largest.
    margin: t("Forecast.margin", { points: Math.round(100 / Math.sqrt(battles)) || 1 }),
    costs: SIDE_IDS.map((side) => costView(state, trials, side)),
    turns: {
      bars: spreadBars(turns, LABELS),
      mean: t("Forecast.meanTurn", { turn: meanOf(turns).toFixed(1) }),
    },
  };
}

interface ResultsView {
  from: string;
  isRunning: boolean;
  progress: { played: number; battles: number };
  status: string;
  problem: string | false;
  charts: ReturnType<typeof chartsView> | false;
}

/** The context of `templates/computer/forecast-results.hbs`. */
export function resultsView({ request, trials, status, cause }: ForecastRun): ResultsView {
  const { state, battles } = request;
  const { turn, step } = state.battle;
  const progress = { played: trials.length, battles };
  return {
    from: t(turn ? "Forecast.fromStep" : "Forecast.fromStart", { turn, step: t(`Step.${step}`) }),
    isRunning: status === "running",
    progress,
    status: t(`Forecast.Status.${status}`, progress),
    problem: status === "failed" && (cause || t("Forecast.noWorker")),
    charts: trials.length > 0 && chartsView(state, trials),
  };
}

/** Who is on which side, since out of battle that is a guess. */
export function armiesView(state: BattleState): { name: string; units: string }[] {
  return SIDE_IDS.map((side) => {
    const names = armyOf(state, side).map(({ name }) => name);
    return { name: state.battle.sides[side].name, units: names.join(" · ") };
  });
}
