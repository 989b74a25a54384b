import { counted, t } from "../../i18n.ts";
import type { Report } from "../../orders/report.ts";
import type { BattleEvent, MoveEvent, Notice } from "../../rules/battle/events.ts";
import { blockOf, blocksOf } from "./blocks.ts";
import { line } from "./lines.ts";
import type { Block, Cast } from "./parts.ts";

type Happening = Notice["notice"] | MoveEvent["how"];

/** What is told in a word or two on its unit's line: `Card.Outcome.<name>`. */
const SHORT: readonly Happening[] = [
  "fallBack",
  "shaken",
  "routs",
  "destroyed",
  "slain",
  "trapped",
  "fled",
  "collapses",
  "rallies",
  "ralliesFromRout",
  "cannotFallBack",
  "plagued",
];

/** The hows and whys, which wait with the dice. */
const FOLDED: readonly Happening[] = [
  "squareUp",
  "closeUp",
  "rout",
  "detours",
  "slowed",
  "stopsShort",
  "runsOn",
  "lasts",
  "neverMisses",
  "shotInstead",
  "bravesGunpowder",
];

/** What has befallen one unit in one step. */
interface Tally {
  unit: string;
  block: Block;
  attackers: Set<string>;
  fallen: number;
  hits: number;
  words: Set<string>;
  isGrave: boolean;
  isPlagued?: true;
  /** A hero or a building that has fallen, whose losses need no counting. */
  isLone?: boolean;
}

function happeningOf(event: BattleEvent): Happening | undefined {
  if (event.type === "notice") return event.notice;
  return event.type === "move" ? event.how : undefined;
}

/** The unit on whose line the event is told, if it is. */
function subjectOf(event: BattleEvent): string | undefined {
  if (event.type === "attack") return event.target;
  if (event.type === "casualties" || event.type === "check") return event.unit;
  return "unit" in event && SHORT.includes(happeningOf(event)!) ? event.unit : undefined;
}

function checkText(purpose: string, passed: boolean): string {
  const check = t(`Check.${purpose}`).toLowerCase();
  return t(`Card.Outcome.${passed ? "passed" : "failed"}`, { check });
}

function note(tally: Tally, event: BattleEvent): void {
  if (event.type === "attack") tally.attackers.add(event.unit ?? "");
  else if (event.type === "casualties") {
    tally.fallen += event.fallen;
    tally.hits += event.hits;
  } else if (event.type === "check") {
    tally.words.add(checkText(event.purpose, event.passed));
  } else if (happeningOf(event) === "plagued") tally.isPlagued = true;
  else {
    const happening = happeningOf(event)!;
    // What a failed morale check led to says enough.
    tally.words.delete(checkText("morale", false));
    tally.words.add(t(`Card.Outcome.${happening}`));
    tally.isLone ||= happening === "slain" || happening === "collapses";
    tally.isGrave ||= !happening.startsWith("rallies");
  }
}

function harmText({ fallen, hits, attackers, isLone }: Tally): string[] {
  if (isLone) return [];
  if (fallen) return [t("Card.Outcome.lost", { count: fallen })];
  if (hits) return [counted("Card.hitsTaken", hits)];
  return attackers.size ? [t("Card.Outcome.unharmed")] : [];
}

function causedHarmText(tally: Tally): string[] {
  const harm = harmText(tally);
  if (!tally.isPlagued) return harm;
  if (!harm.length || tally.attackers.size) return [...harm, t("Card.Outcome.plagued")];
  return [t("Card.Outcome.byPlague", { harm: harm[0] })];
}

function tallyLine(tally: Tally, { unit: actor }: Report, cast: Cast): Block {
  const { unit, attackers, words, fallen, isGrave } = tally;
  const what = [...causedHarmText(tally), ...words].join(t("Card.comma"));
  // A shooter has no line of its own.
  const by = actor && attackers.has(actor) && t("Card.Outcome.by", { unit: cast.unit(actor) });
  return line({
    text: t("Card.of", { unit: cast.unit(unit), what }),
    aside: by || undefined,
    side: cast.sideOf(unit),
    kind: isGrave ? "grave" : fallen ? "losses" : undefined,
  });
}

/** A card without its dice: one line for each unit that was struck or tested in a step. */
function outcomeOf(report: Report): Block[] {
  const lines = new Map<Block, () => Block>();
  const tallies = new Map<string, Tally>();
  const blocks = blocksOf(report, (event, later, cast) => {
    if (event.type === "stepOpened") tallies.clear();
    if (event.type === "trigger" || FOLDED.includes(happeningOf(event)!)) return null;
    if (event.type === "initiative") {
      const text = t("Card.Outcome.initiative", { side: cast.side(event.winner) });
      return line({ text, side: event.winner, rule: "turn.initiative" });
    }
    const unit = subjectOf(event);
    if (!unit) return blockOf(event, later, cast);
    const isNew = !tallies.has(unit);
    const tally: Tally = tallies.get(unit) ?? {
      unit,
      block: line({ text: "" }),
      attackers: new Set(),
      fallen: 0,
      hits: 0,
      words: new Set(),
      isGrave: false,
    };
    tallies.set(unit, tally);
    note(tally, event);
    lines.set(tally.block, () => tallyLine(tally, report, cast));
    return isNew ? tally.block : null;
  });
  return blocks.map((block) => lines.get(block)?.() ?? block);
}

const ROLLS: readonly BattleEvent["type"][] = ["attack", "check", "initiative"];

export function hasRolls({ events }: Report): boolean {
  return events.some(({ type }) => ROLLS.includes(type));
}

/** What a card leads with: the outcome of its rolls or, if it has none, all that it tells. */
export function leadOf(report: Report): Block[] {
  return hasRolls(report) ? outcomeOf(report) : blocksOf(report);
}
