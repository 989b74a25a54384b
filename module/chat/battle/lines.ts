import { effectsText } from "../../applications/sheets/ability-text.ts";
import { counted, t } from "../../i18n.ts";
import { numberText, phraseText, refusalText, tollText } from "../../orders/phrase-text.ts";
import type { CasualtiesEvent, MoveEvent, Notice, Refusal } from "../../rules/battle/events.ts";
import type { RuleId } from "../../rules/rule-ids.ts";
import { TRIGGER_RULES, type SideId, type Trigger } from "../../rules/unit/record.ts";
import type { Block, Cast } from "./parts.ts";

interface Line {
  text: string;
  rule?: RuleId | null;
  side?: SideId | null;
  /** Smaller words after the text. */
  aside?: string;
  kind?: "move" | "casualties" | "trigger" | "overruled" | "losses" | "grave";
}

const GRAVE: readonly Notice["notice"][] = [
  "destroyed",
  "slain",
  "shaken",
  "routs",
  "trapped",
  "fled",
  "collapses",
  "spellLost",
  "springs",
  "discovered",
];

export function line(parts: Line): Block {
  return { partial: "line", ...parts };
}

export function noticeLine(event: Notice, cast: Cast): Block {
  const { rule, notice, unit, side, obstacle } = event;
  const text = phraseText(`Notice.${notice}`, event, cast);
  const kind = GRAVE.includes(notice) ? "grave" : undefined;
  const aside = event.effects
    ? effectsText(event.effects)
    : obstacle && phraseText(`Obstacle.${obstacle}`, event, cast);
  return line({ text, aside, rule, kind, side: side ?? cast.sideOf(unit) });
}

export function moveLine(event: MoveEvent, cast: Cast): Block {
  const { rule, unit, how, inches, cost, tolls = [] } = event;
  const text = phraseText(`Move.${how}`, { unit, values: { inches } }, cast);
  const costsMore = cost > 0 && numberText(cost) !== numberText(inches);
  const values = { cost: numberText(cost), tolls: tolls.map(tollText).join(t("Card.comma")) };
  const aside = costsMore ? t(tolls.length ? "Card.costWith" : "Card.cost", values) : undefined;
  return line({ text, rule, aside, kind: "move", side: cast.sideOf(unit) });
}

export function casualtiesLine(event: CasualtiesEvent, cast: Cast): Block {
  const { unit, hits, fallen, wounds, standing } = event;
  const harm = fallen ? counted("Card.fallen", fallen) : counted("Card.hitsTaken", hits);
  const left = [
    ...(fallen && standing ? [t("Card.standing", { count: standing })] : []),
    ...(wounds ? [counted("Card.wounds", wounds)] : []),
  ];
  return line({
    text: t("Card.of", { unit: cast.unit(unit), what: harm }),
    aside: left.length ? t("Card.aside", { text: left.join(t("Card.comma")) }) : undefined,
    rule: "attack.casualties",
    kind: "casualties",
    side: cast.sideOf(unit),
  });
}

export function triggerLine(unit: string, { kind }: Trigger, cast: Cast): Block {
  const text = t("Card.trigger", { unit: cast.unit(unit), trigger: t(`Trigger.${kind}`) });
  const aside = t("Card.checkDue");
  return line({ text, aside, rule: TRIGGER_RULES[kind], kind: "trigger", side: cast.sideOf(unit) });
}

export function overruledLine(refusal: Refusal, cast: Cast): Block {
  const text = t("Card.overruled", { reason: refusalText(refusal, cast) });
  return line({ text, rule: refusal.rule, kind: "overruled" });
}
