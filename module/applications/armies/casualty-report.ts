import { listed, t } from "../../i18n.ts";
import { boardOf } from "../../orders/read-battle.ts";
import { sceneOf } from "../../orders/battles.ts";
import { readLog } from "../../orders/log/battle-log.ts";
import { verdictText } from "../../orders/objective-text.ts";
import { unitsWithParties } from "../../orders/parties.ts";
import { renderView } from "../../render-view.ts";
import { lossesOf, reunited } from "../../rules/army/aftermath.ts";
import type { Board } from "../../rules/battle/board.ts";
import { captivesOf } from "../../rules/combat/captives.ts";
import { endingOf } from "../../rules/turn/victory.ts";
import { SIDE_IDS } from "../../rules/unit/record.ts";
import { standing, whereabouts, type Unit } from "../../rules/unit/unit.ts";
import { fateOf } from "../base/unit-states.ts";
import { LogFault } from "../replay/log-fault.ts";
import { momentsOf } from "../replay/moments.ts";
import { renderChart } from "../replay/strength-chart.ts";
import { showAftermath } from "./aftermath-window.ts";
import { freeName } from "./armies.ts";
import { noteSurvivors } from "./campaign.ts";

function stateText(unit: Unit): string {
  if (!standing(unit)) return t(`Presence.${fateOf(unit)}`);
  if (unit.presence !== "present") return t(`Presence.${whereabouts(unit)}`);
  const state =
    unit.profile.kind === "building" ? t("Aftermath.stands") : t(`MoraleState.${unit.morale}`);
  return unit.wounds ? t("Aftermath.wounded", { state, wounds: unit.wounds }) : state;
}

function outcomeOf(board: Board): string {
  const [{ sides, turn }, result] = [board.battle, endingOf(board)];
  if (!result) return t("Aftermath.brokenOff", { turn });
  const verdict = verdictText(result);
  if (!result.winner) return t("Aftermath.draw", { turn, verdict });
  return t("Aftermath.won", { side: sides[result.winner].name, turn, verdict });
}

/** What its captives come to: those that it holds, and its own that were taken or freed. */
function captiveNotes(parties: readonly Unit[]): string[] {
  const counters: Record<string, (unit: Unit) => number> = {
    holds: captivesOf,
    captured: ({ captured }) => captured,
    freed: ({ freed }) => freed,
  };
  return Object.entries(counters).flatMap(([key, countOf]) => {
    const count = parties.reduce((sum, party) => sum + countOf(party), 0);
    return count ? t(`Captives.${key}`, { count }) : [];
  });
}

function rowView(parties: Unit[]) {
  const unit = reunited(parties);
  return {
    name: unit.name,
    ...lossesOf([unit]),
    state: stateText(parties.find(standing) ?? unit),
    captives: captiveNotes(parties),
    faced: listed(unit.faced.map((terror) => t(`Terror.${terror}`))),
  };
}

function reportView(board: Board, units: Unit[][]): Record<string, unknown> {
  const sides = SIDE_IDS.map((side) => {
    const own = units.filter(([unit]) => unit.side === side);
    return {
      name: board.battle.sides[side].name,
      rows: own.map(rowView),
      totals: { ...lossesOf(own.map(reunited)), captives: captiveNotes(own.flat()) },
    };
  });
  return { outcome: outcomeOf(board), sides };
}

/** A battle that began under an earlier release's rules may not replay, and must end all the same. */
async function chartOf(combat: CombatDoc): Promise<string> {
  try {
    return await renderChart(momentsOf(readLog(combat.id!)!));
  } catch (error) {
    if (error instanceof LogFault) return "";
    throw error;
  }
}

/** Writes the report into the journal, and offers to save the survivors of each army that fought. */
export async function reportCasualties(combat: CombatDoc): Promise<void> {
  const board = boardOf(combat);
  if (board.battle.step === "deployment") return;
  const title = t("Aftermath.report", { scene: sceneOf(combat).name });
  const name = freeName(title, game.journal!.contents);
  const view = { ...reportView(board, unitsWithParties(combat)), chart: await chartOf(combat) };

  const content = await renderView("armies/casualties", view);
  const pages = [{ name, type: "text", title: { show: false }, text: { content } }];
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const [armies] = await Promise.all([
    noteSurvivors(combat),
    JournalEntry.create({ name, pages, ownership } as never),
  ]);
  await showAftermath({ battle: combat.id!, name, content, armies });
}
