import { inOwnLanguage } from "../../content/translations.ts";
import { t } from "../../i18n.ts";
import type { Report } from "../../orders/report.ts";
import { scoreTable, verdictText } from "../../orders/objective-text.ts";
import { numberText } from "../../orders/phrase-text.ts";
import type { BattleEvent } from "../../rules/battle/events.ts";
import type { Step } from "../../rules/battle/state.ts";
import { SIDE_IDS } from "../../rules/unit/record.ts";
import { handEditLines } from "./hand-edit.ts";
import { casualtiesLine, line, moveLine, noticeLine, overruledLine, triggerLine } from "./lines.ts";
import { castOf, type Block, type Cast } from "./parts.ts";
import { attackBlock, checkBlock, initiativeBlock } from "./rolls.ts";

type EventOf<Type> = Extract<BattleEvent, { type: Type }>;

function stepName({ turn, step }: { turn: number; step: Step }, since: Report["at"]): string {
  const newTurn = turn === since?.turn ? [] : [t("Card.turn", { turn })];
  return [...newTurn, t(`Step.${step}`)].join(" · ");
}

function resultBlock({ result, cutShort, tallies, scores }: EventOf<"result">, cast: Cast): Block {
  const { winner } = result;
  // A stored card may have no scores, but only a count of the ground held.
  const held = !scores && SIDE_IDS.some((side) => tallies[side].groundHeld > 0);
  const rows = (["figures", "lost", "points", "groundHeld", "captives", "harm"] as const)
    .filter((tally) => (tally === "groundHeld" ? held : tallies.a[tally] !== undefined))
    .map((tally) => ({
      label: t(`Card.Tally.${tally}`),
      values: SIDE_IDS.map((side) => tallies[side][tally]!).map((value) =>
        tally === "harm" ? `${(100 * value).toFixed(1)}%` : numberText(value),
      ),
    }));
  return {
    partial: "result",
    winner,
    headline: winner ? t("Card.victory", { side: cast.side(winner) }) : t("Card.draw"),
    verdict: verdictText({ ...result, cutShort }),
    sides: SIDE_IDS.map((side) => ({ side, name: cast.side(side) })),
    rows,
    score: scores?.length ? scoreTable(scores, cast.side) : undefined,
  };
}

/** Whether the next event says the same, and more. */
function isRestated(event: BattleEvent, next: BattleEvent | undefined): boolean {
  if (next?.type !== "notice") return false;
  if (event.type === "notice" && event.notice === "contact") return next.notice === "chargeStrikes";
  if (event.type !== "move") return false;
  const isNoDistance = event.how === "advance" && numberText(event.inches) === numberText(0);
  if (isNoDistance) return next.notice === "contact";
  return event.how === "reform" && !event.cost && next.notice === "reformed";
}

export function blockOf(
  event: BattleEvent,
  later: readonly BattleEvent[],
  cast: Cast,
): Block | null {
  switch (event.type) {
    case "notice":
      return noticeLine(event, cast);
    case "move":
      return moveLine(event, cast);
    case "attack":
      return attackBlock(event, cast);
    case "casualties":
      return casualtiesLine(event, cast);
    case "check":
      return checkBlock(event, cast);
    case "initiative":
      return initiativeBlock(event, cast);
    case "overruled":
      return overruledLine(event.refusal, cast);
    case "result":
      return resultBlock(event, cast);
    case "trigger": {
      // The check that a trigger leads to lists it.
      const checked = later.some(
        (it) => it.type === "check" && it.purpose === "morale" && it.unit === event.unit,
      );
      return checked ? null : triggerLine(event.unit, event.trigger, cast);
    }
    default:
      return null;
  }
}

/** What the order itself says, where no event does. */
function opening({ cause, unit, side, command, events, edit }: Report, cast: Cast): Block[] {
  if (edit && unit) return handEditLines(edit, unit, cast);
  if (cause === "start") return [{ partial: "sides", a: cast.side("a"), b: cast.side("b") }];
  if (cause === "closeStep" || cause === "judge") return [line({ text: t(`Card.${cause}`) })];
  if (side && ["endStep", "endTurn", "resumeStep", "concede"].includes(cause)) {
    return [
      line({
        text: t(`Card.${cause}`, { side: command ? inOwnLanguage(command) : cast.side(side) }),
        side,
      }),
    ];
  }
  if (cause === "advanceLine") {
    const steps = events.flatMap((it) =>
      it.type === "move" && it.how === "advance" ? it.unit : [],
    );
    const count = new Set(steps).size;
    if (count > 1)
      return [line({ text: t("Line.advanced", { count }), side: cast.sideOf(steps[0]) })];
  }
  if (events.length || !unit) return [];
  return [line({ text: t("Card.ordered", { unit: cast.unit(unit) }), side: cast.sideOf(unit) })];
}

/** A step gets a heading only if something happens in it, or play stops at it. */
export function blocksOf(report: Report, tell: typeof blockOf = blockOf): Block[] {
  const cast = castOf(report);
  const blocks = opening(report, cast);
  let since = report.at;
  let opened: EventOf<"stepOpened"> | undefined;
  let unheaded = false;
  for (const [at, event] of report.events.entries()) {
    if (event.type === "stepOpened") [opened, unheaded] = [event, true];
    if (event.type === "stepClosed") opened = undefined;
    if (isRestated(event, report.events[at + 1])) continue;
    const block = tell(event, event.type === "trigger" ? report.events.slice(at) : [], cast);
    if (!block) continue;
    if (opened && unheaded) {
      blocks.push({ partial: "step", text: stepName(opened, since) });
      [since, unheaded] = [opened, false];
    }
    blocks.push(block);
  }
  if (opened && unheaded) {
    const text = [stepName(opened, since), ...(opened.side ? [cast.side(opened.side)] : [])];
    blocks.push({ partial: "step", text: t("Card.next", { step: text.join(" · ") }) });
  }
  return blocks;
}
