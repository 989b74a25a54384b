import { briefOf, type BriefLine } from "../../chat/battle/brief.ts";
import { headingOf } from "../../chat/battle/card.ts";
import { t } from "../../i18n.ts";
import { battleModelOf } from "../../orders/battles.ts";
import { reportsOf, standingOrders, type StandingOrder } from "../../orders/log/history.ts";
import { Memo } from "../../orders/memo.ts";
import { ledger } from "../../orders/queue/ledger.ts";
import { isRoutine, type Report } from "../../orders/report.ts";
import { undoBars } from "../../orders/undo.ts";
import type { Step } from "../../rules/battle/state.ts";

const MOST_LINES = 4;

function fewest(lines: BriefLine[], most: number): BriefLine[] {
  const kept = lines.toSorted((a, b) => b.gravity - a.gravity).slice(0, most);
  return lines.filter((line) => kept.includes(line));
}

/** The latest result stays on view through many orders, and may tell of hundreds of rolls. */
const briefs = new Memo<Report, BriefLine[]>();

function orderView(order: StandingOrder, isResult: boolean, now: Step) {
  const reports = reportsOf(order);
  const all = reports.flatMap((report) => briefs.get(report, [], () => briefOf(report)));
  // The line that counts the rest would take the room of the only one left.
  const most = all.length === MOST_LINES + 1 ? all.length : MOST_LINES;
  const lines = fewest(all, isResult ? most : 1);
  const more = all.length - lines.length;
  const { step = now } = reports[0].at ?? {};
  return {
    ...(isResult && headingOf(reports[0])),
    // With no heading, "done" would seem to be said of the step that has just opened.
    past: !isResult && step !== now && t(`Step.${step}`),
    order: order.order,
    lines,
    more: isResult && more > 0 && t("Tracker.Brief.more", { count: more }),
    mayUndo: !undoBars()(order.order),
  };
}

/** The latest roll stays while moves follow it, or the computer's next order would hide it. */
export function latestView(combat: CombatDoc): {
  orders: ReturnType<typeof orderView>[];
} {
  // The dice of an order that is still being written may not have landed.
  const pending = ledger().pending?.id;
  const lastThat = (test: (reports: Report[]) => boolean): StandingOrder | undefined =>
    standingOrders(combat.id!).findLast((it) => it.order !== pending && test(reportsOf(it)));
  const result = lastThat((reports) => !reports.every(isRoutine));
  const latest = lastThat((reports) => reports.length > 0);
  const shown = [...new Set([result, latest])].flatMap((order) => order ?? []);
  const { step } = battleModelOf(combat);
  return { orders: shown.map((order) => orderView(order, order === result, step)) };
}
