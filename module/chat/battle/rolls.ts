import { counted, t } from "../../i18n.ts";
import { numberText, signed } from "../../orders/phrase-text.ts";
import {
  total,
  type AttackEvent,
  type AttackKind,
  type CheckEvent,
  type InitiativeEvent,
} from "../../rules/battle/events.ts";
import type { RuleId } from "../../rules/rule-ids.ts";
import { SIDE_IDS, TRIGGER_RULES } from "../../rules/unit/record.ts";
import { diceViews, modifierViews, multiplied, type Block, type Cast } from "./parts.ts";

const ATTACK_RULES: Record<AttackKind, RuleId> = {
  melee: "melee.eligible",
  passBy: "flying.rules",
  parting: "move.disengage",
  missile: "missile.rate",
  spell: "magic.damage",
  hand: "attack.casualties",
};

function poolView(pool: AttackEvent["pools"][number]) {
  const { figures, die, dice, times, extra, note, rolls } = pool;
  const noted = note ? modifierViews([{ ...note, value: 0 }], () => "") : [];
  const sizes = [...new Set(die)].map(
    (faces) => `${dice * die.filter((it) => it === faces).length}d${faces}`,
  );
  return {
    figures: counted("Card.figures", figures),
    modifiers: [
      ...modifierViews(times, multiplied),
      ...modifierViews(extra),
      ...modifierViews(pool.sizes ?? [], (it) => t("Card.dieSize", { value: signed(it) })),
      ...modifierViews(pool.poison ?? [], (it) => t("Card.poison", { value: signed(it) })),
      ...noted,
    ],
    formula: sizes.join(" + "),
    dice: diceViews(
      rolls.map(({ faces, roll, hits }) => ({
        roll,
        good: hits > 0,
        pips: "•".repeat(hits),
        label: t("Card.die", { faces, roll, outcome: counted("Card.hits", hits) }),
      })),
    ),
  };
}

function savesView({ armor, saves, unsaved }: AttackEvent) {
  if (!armor || !saves.length) return null;
  const dice = saves.map(({ roll, saved }) => {
    const outcome = t(saved ? "Card.saved" : "Card.notSaved");
    return {
      roll,
      good: saved,
      pips: saved ? "✓" : "",
      label: t("Card.die", { faces: 10, roll, outcome }),
    };
  });
  return {
    base: armor.base,
    modifiers: modifierViews(armor.modifiers),
    needs: t("Card.savesAgainst", { armor: numberText(armor.value) }),
    dice: diceViews(dice),
    through: unsaved > 0,
    outcome: unsaved ? t("Card.unsaved", { unsaved, hits: saves.length }) : t("Card.allSaved"),
  };
}

export function attackBlock(event: AttackEvent, cast: Cast): Block {
  const { kind, unit, target, hits } = event;
  return {
    partial: "attack",
    side: cast.sideOf(unit),
    attacker: unit ? cast.unit(unit) : t("Card.hand"),
    target: cast.unit(target),
    kind: t(`Card.Attack.${kind}`),
    rule: ATTACK_RULES[kind],
    pools: event.pools.map(poolView),
    hits: counted("Card.hits", hits),
    saves: savesView(event),
    noSaves: hits > 0 && !event.armor,
  };
}

export function checkBlock(event: CheckEvent, cast: Cast): Block {
  const { unit, rule, purpose, triggers, morale, rolls, passed, margin } = event;
  return {
    partial: "check",
    side: cast.sideOf(unit),
    name: cast.unit(unit),
    rule,
    purpose: t(`Check.${purpose}`),
    triggers: triggers.map(({ kind }) => ({
      rule: TRIGGER_RULES[kind],
      text: t(`Trigger.${kind}`),
    })),
    base: morale.base,
    modifiers: modifierViews(morale.modifiers),
    against: t("Card.against", { morale: numberText(morale.value) }),
    rolls,
    sum: rolls[0] + rolls[1],
    passed,
    outcome: passed ? t("Card.passed") : t("Card.failed", { margin }),
  };
}

export function initiativeBlock({ modifiers, rolls, winner }: InitiativeEvent, cast: Cast): Block {
  const last = rolls.at(-1)!;
  return {
    partial: "initiative",
    sides: SIDE_IDS.map((side) => ({
      side,
      name: cast.side(side),
      ties: rolls.slice(0, -1).map((roll) => roll[side]),
      roll: last[side],
      modifiers: modifierViews(modifiers[side]),
      sum: numberText(last[side] + total(modifiers[side])),
      won: side === winner,
    })),
    outcome: t("Card.initiativeWon", { side: cast.side(winner) }),
  };
}
