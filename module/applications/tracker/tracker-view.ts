import { t } from "../../i18n.ts";
import { boardOf } from "../../orders/read-battle.ts";
import { sceneOf } from "../../orders/battles.ts";
import { gamemasterIsHere, viewOf } from "../../orders/players.ts";
import { Memo } from "../../orders/memo.ts";
import { verdictText } from "../../orders/objective-text.ts";
import { forceName } from "../../orders/phrase-text.ts";
import type { Board } from "../../rules/battle/board.ts";
import { TURN_STEPS, type Battle } from "../../rules/battle/state.ts";
import { groupBy } from "../../rules/group-by.ts";
import { Agenda } from "../../rules/turn/agenda.ts";
import { commandIdOf, type Force } from "../../rules/turn/side-commands.ts";
import { endingOf } from "../../rules/turn/victory.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { recruitsOn } from "../set-up/line-up.ts";
import { awaitedSides } from "./awaited.ts";
import { latestView } from "./latest-view.ts";
import { nextChoices, passChoices, type Seat } from "./next-move.ts";
import { scoreView } from "./score-view.ts";
import { awaitedForces, finishedForces, seatAt } from "./seat.ts";
import { armyViews, type ArmyView, type Tasks } from "./unit-rows.ts";

const STEP_ICONS: Record<(typeof TURN_STEPS)[number], string> = {
  charge: "fa-bullhorn",
  initiative: "fa-dice",
  firstMove: "fa-angle-right",
  secondMove: "fa-angles-right",
  magic: "fa-wand-sparkles",
  melee: "fa-hand-fist",
  missile: "fa-bullseye",
};

/** The context of each of the tracker's parts. */
export interface TrackerView {
  header: object;
  next: object;
  standing: object;
  tracker: { armies: ArmyView[]; isGM: boolean; isIdle?: boolean };
  latest: object;
  footer: object;
}

const agenda = new Agenda();
const agendas = new Memo<Board, Tasks>();

/** Finding every unit's targets is the dearest part of a render, and depends only on the board. */
function tasksOn(board: Board, view: Board): Tasks {
  return agendas.get(board, [view], () => {
    // Whom the step waits for is no secret, though it may rest on units that are.
    const tasks = new Map<string, string>();
    for (const side of awaitedSides(board)) {
      for (const { unit, task } of agenda.tasksOf(view, side)) tasks.set(unit, task);
    }
    return tasks;
  });
}

/** How many of this user's own units have something to do. */
function tasksLeft(board: Board, tasks: Tasks, { owns }: Seat): number {
  const busy = board.units().filter(({ id }) => tasks.has(id));
  const forceOf = (it: Unit): Force => ({ side: it.side!, command: commandIdOf(board.battle, it) });
  return [...groupBy(busy, (unit) => unit.side + unit.command).values()]
    .filter(([first]) => owns(forceOf(first)))
    .reduce((sum, { length }) => sum + length, 0);
}

function stepViews({ step: now }: Battle) {
  const reached = TURN_STEPS.findIndex((step) => step === now);
  return TURN_STEPS.map((step, index) => ({
    label: t(`Step.${step}`),
    icon: STEP_ICONS[step],
    isNow: index === reached,
    isPast: index < reached,
  }));
}

function headline(battle: Battle) {
  const { result, step, sides, turn, turnLimit } = battle;
  const time = turn ? t("Tracker.turn", { turn, turnLimit }) : t("Tracker.before", { turnLimit });
  const when = battle.light === "day" ? time : `${time} · ${t(`Light.${battle.light}`)}`;
  if (!result) return { when, title: t(`Step.${step}`), steps: stepViews(battle) };
  const { winner } = result;
  const title = winner ? t("Tracker.victory", { side: sides[winner].name }) : t("Tracker.draw");
  return { when, title };
}

function promptView(board: Board, waiting: readonly Force[], { owns }: Seat) {
  const [{ battle }, ending] = [board, endingOf(board)];
  if (ending) return { prompt: verdictText(ending) };
  const isMine = waiting.some(owns);
  return {
    acting: waiting.map((force) => ({ side: force.side, name: forceName(battle, force) })),
    actingLabel: t(isMine ? "Tracker.toAct" : "Tracker.waitingFor"),
    prompt: isMine && t(`Tracker.Prompt.${battle.step}`),
  };
}

function footerView(combat: CombatDoc, battle: Battle, seat: Seat) {
  const { isGM } = game.user!;
  const scene = sceneOf(combat);
  const key = seat.sides.length > 1 ? "Tracker.concedeFor" : "Tracker.concede";
  return {
    isGM,
    recruits: isGM && scene ? recruitsOn(scene).length : 0,
    // Away from the button that ends the step, so that a double click cannot take it back.
    resumptions: finishedForces(boardOf(combat), seat).map((force) => ({
      label: t("Tracker.resumeFor", { side: forceName(battle, force) }),
      order: JSON.stringify({ type: "resumeStep", ...force }),
    })),
    concedesEither: seat.ownSides.length > 1,
    concessions: seat.ownSides.map((side) => ({
      side,
      name: battle.sides[side].name,
      label: t(key, { side: battle.sides[side].name }),
    })),
  };
}

export function trackerView(combat: CombatDoc): TrackerView {
  const { isGM } = game.user!;
  const board = viewOf(combat);
  const { battle } = board;
  const seat = seatAt(combat);
  const tasks = tasksOn(boardOf(combat), board);
  const waiting = awaitedForces(boardOf(combat), awaitedSides(boardOf(combat)), seat);
  const units = board.units();
  const left = tasksLeft(board, tasks, seat);
  const choices = nextChoices(board, waiting, [...tasks.values()].includes("melee"), seat);
  return {
    header: { battle: headline(battle) },
    next: {
      isOn: true,
      ...promptView(boardOf(combat), waiting, seat),
      choices,
      passes: passChoices(board, waiting, seat),
      left: battle.turn > 0 && left && t("Tracker.left", { count: left }),
      isOver: !!battle.result,
      mayEnd: isGM && battle.result,
      isPaused: game.paused && !battle.result,
      isGM,
      warning: !gamemasterIsHere() && t("Tracker.noGamemaster"),
    },
    standing: { score: scoreView(combat, board) },
    tracker: { armies: armyViews(combat, units, tasks, seat), isGM },
    latest: latestView(combat),
    footer: battle.result ? {} : footerView(combat, battle, seat),
  };
}
