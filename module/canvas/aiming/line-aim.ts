import { t } from "../../i18n.ts";
import type { Board } from "../../rules/battle/board.ts";
import { refusalOf } from "../../rules/battle/resolve.ts";
import { offsetOf, pointAt } from "../../rules/geometry/rect.ts";
import { moveLeft } from "../../rules/movement/allowance.ts";
import { planLine } from "../../rules/movement/line.ts";
import type { MovePlan } from "../../rules/movement/route.ts";
import { footprint } from "../../rules/unit/footprint.ts";
import { BLOOD, JADE } from "../drawing/palette.ts";
import { line, outline } from "../drawing/pen.ts";
import { othersInLine } from "../selection.ts";
import { ringAbout } from "../units/lines.ts";
import type { Situation } from "../viewed-battle.ts";
import type { Aim } from "./aim.ts";
import { pestilenceWarnings } from "./pestilence-tip.ts";

const MOST_MEETINGS = 4;

/** The tip has the odds of only one unit's fight, so it names the others that a fight awaits. */
function meetings(board: Board, moves: readonly MovePlan[]): string[] {
  const met = moves.filter(({ contact }) => contact);
  const told = met
    .slice(0, MOST_MEETINGS)
    .map(({ end, contact }) =>
      t("Line.meets", { unit: end.name, other: board.unit(contact!).name }),
    );
  return met.length > told.length
    ? [...told, t("Line.meetMore", { count: met.length - told.length })]
    : told;
}

/** The selected units advance as a line. Gives nothing where only one of them could. */
export function lineAim(situation: Situation): Aim | undefined {
  const { board, unit } = situation;
  const others = othersInLine(situation);
  if (!others.length) return undefined;
  const box = footprint(unit);
  return {
    hint: "place",
    stops: [pointAt(box, 0, Math.max(1, moveLeft(board, unit)))],
    preview(pointer) {
      const inches = offsetOf(box, pointer).forward;
      if (inches <= 0) return { warning: t("Line.onlyAhead") };
      const order = { type: "advanceLine", unit: unit.id, others, inches } as const;
      const { moves, slowest } = planLine(board, order);
      const refusal = moves.some((it) => it.refusal) ? refusalOf(board, order) : undefined;
      const plan = moves.find(({ end }) => end.id === unit.id);
      const rest = moves.filter((it) => it !== plan);
      const ink = { color: refusal ? BLOOD : JADE, width: 0.1, edged: true };
      const holdsBack = slowest ?? board.find(refusal?.unit ?? "");
      const warnings = [
        ...(refusal ? [] : meetings(board, rest)),
        ...rest.flatMap((it) =>
          pestilenceWarnings({ ...situation, unit: board.unit(it.end.id) }, it),
        ),
      ];
      return {
        order,
        plan,
        refusal,
        reaches: rest.map(({ end }) => ringAbout(end)),
        title: t("Line.title", { count: moves.length }),
        details: [
          ...(slowest ? [t("Line.slowest", { unit: slowest.name })] : []),
          ...(holdsBack && holdsBack !== unit ? [t("Line.without", { unit: holdsBack.name })] : []),
        ],
        warning: warnings.join(" ") || undefined,
        draw(pen) {
          for (const { end } of rest) {
            line(pen, [board.unit(end.id), end], ink);
            outline(pen, ringAbout(end), ink);
          }
        },
      };
    },
  };
}
