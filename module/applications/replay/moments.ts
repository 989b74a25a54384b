import * as v from "valibot";
import { matches } from "../../orders/queue/edits.ts";
import { isRoutine, newReport, unitsIn, type Report } from "../../orders/report.ts";
import type { BattleState } from "../../rules/battle/state.ts";
import type { BattleLog } from "../../rules/log/log.ts";
import { replaySteps, type ReplayStep } from "../../rules/log/replay.ts";
import { unitSchema } from "../../rules/log/schema.ts";
import { LogFault } from "./log-fault.ts";

/** One stop of a replay: the battle, and all that happened since the stop before. */
export interface Moment {
  state: BattleState;
  reports: Report[];
}

function reportOf({ entry, events, board }: ReplayStep, { battle }: BattleState): Report {
  const order = "order" in entry ? entry.order : undefined;
  const unit = order && "unit" in order ? order.unit : null;
  const named = [unit, ...events.flatMap(unitsIn)].flatMap((id) => board.find(id ?? "") ?? []);
  return {
    ...newReport(order?.type ?? "edit", battle),
    unit,
    side: order && "side" in order ? order.side : null,
    events,
    cast: Object.fromEntries(named.map(({ id, name, side }) => [id, { name, side, uuid: null }])),
  };
}

/** A snapshot gives only the fields that changed, so a unit that it adds may lack some. */
function checkUnits({ entry, board }: ReplayStep): void {
  const changed = "snapshot" in entry ? entry.snapshot.units : undefined;
  for (const { id } of changed ?? []) v.assert(unitSchema, board.unit(id));
}

/**
 * A log also takes a snapshot when another tab goes on with it, or when storing has rounded a
 * number. Then nobody has changed anything.
 */
function changesNothing({ entry }: ReplayStep, before: BattleState, after: BattleState): boolean {
  return "snapshot" in entry && matches(before, after) && matches(after, before);
}

/** A step's moves are watched together, and a step in which nothing happened is passed over. */
function joins({ reports }: Moment, report: Report): boolean {
  const [first] = reports;
  if (!first || !reports.every(isRoutine)) return false;
  const isQuiet = ({ events, unit }: Report): boolean =>
    !unit && events.every(({ type }) => type === "stepOpened" || type === "stepClosed");
  const last = reports.at(-1)!;
  const isSameStep = last.at!.turn === report.at!.turn && last.at!.step === report.at!.step;
  return reports.every(isQuiet) || (isRoutine(report) && isSameStep);
}

/** Throws a LogFault at an entry that does not fit the battle. */
export function momentsOf(log: BattleLog): Moment[] {
  const moments: Moment[] = [{ state: log.opening, reports: [] }];
  let entry = 1;
  try {
    for (const step of replaySteps(log)) {
      checkUnits(step);
      const last = moments.at(-1)!;
      const [state, report] = [step.board.state(), reportOf(step, last.state)];
      // The start of a turn is always a stop, since the chart reads the armies' strength there.
      const opensTurn = last.state.battle.turn !== last.reports.at(-1)?.at!.turn;
      if (changesNothing(step, last.state, state)) last.state = state;
      else if (opensTurn || !joins(last, report)) moments.push({ state, reports: [report] });
      else Object.assign(last, { state }).reports.push(report);
      entry++;
    }
  } catch (cause) {
    throw new LogFault("misfit", { entry }, cause);
  }
  return moments;
}
