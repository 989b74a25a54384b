import { inOwnLanguage } from "../content/translations.ts";
import { t } from "../i18n.ts";
import type { Scored } from "../rules/battle/state.ts";
import { goalOf } from "../rules/objective/objective.ts";
import { totalOf } from "../rules/objective/score.ts";
import type { Ending } from "../rules/turn/victory.ts";
import { SIDE_IDS, type SideId } from "../rules/unit/record.ts";

export function verdictText({ verdict, cutShort }: Ending): string {
  const text = t(`Verdict.${verdict}`);
  return cutShort ? t(`Card.CutShort.${cutShort}`, { verdict: text }) : text;
}

interface ScoreRow {
  label: string;
  /** What it is worth. */
  aside: string;
  /** One for each side. */
  cells: { side: SideId; score: string; progress?: string }[];
}

function labelOf({ objective, name }: Scored): string {
  const { edge, share } = objective;
  return t(`Objective.Goal.${goalOf(objective).goal}`, {
    name: inOwnLanguage(name) || t("Objective.unknown"),
    edge: edge ? t(`Objective.Edge.${edge}`) : "",
    share,
  });
}

function cellOf(side: SideId, scored: Scored | undefined): ScoreRow["cells"][number] {
  if (!scored) return { side, score: "–" };
  const { objective, times, percent } = scored;
  const score = String(times * objective.score);
  if (percent !== undefined) return { side, score, progress: `${percent}%` };
  return { side, score, progress: times && !objective.score ? "✓" : undefined };
}

/** The score as the tracker, the result card and the casualty report show it. */
export function scoreTable(
  scores: readonly Scored[],
  nameOf: (side: SideId) => string,
): {
  rows: ScoreRow[];
  totals: { side: SideId; name: string; score: number }[];
} {
  const firsts = scores.filter(({ place }, at) => place !== scores[at - 1]?.place);
  const rows = firsts.map((first) => {
    const { objective } = first;
    const ofSide = (side: SideId): Scored | undefined =>
      scores.find((it) => it.place === first.place && it.side === side);
    return {
      label: labelOf(first),
      aside: t(`Objective.Worth.${goalOf(objective).worth}`, { score: objective.score }),
      cells: SIDE_IDS.map((side) => cellOf(side, ofSide(side))),
    };
  });
  return {
    rows,
    totals: SIDE_IDS.map((side) => ({ side, name: nameOf(side), score: totalOf(scores, side) })),
  };
}
