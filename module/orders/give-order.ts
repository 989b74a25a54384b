import { t } from "../i18n.ts";
import type { Refusal } from "../rules/battle/events.ts";
import type { FreeOrder, Order } from "../rules/battle/orders.ts";
import { ask } from "./ask.ts";
import { unitOfActor } from "./read-battle.ts";
import { battleModelOf, combatantModelOf, combatantOf } from "./battles.ts";
import { warn } from "./notify.ts";
import type { Answer } from "./queue/kinds.ts";
import { faultText, submit } from "./queue/submit.ts";
import { namesFor, namesIn, refusalText } from "./phrase-text.ts";

export type OrderResult = { done: true } | { done: false; reason: string };

interface OrderOptions {
  /** The GM's order goes through, though the rules refuse it. */
  overrule?: boolean;
  /** The user is neither told nor asked anything. */
  quiet?: boolean;
  /** It is the computer opponent's. */
  byComputer?: boolean;
}

/** The step, and the state of its unit, that an order is given against. */
export function stampOf(combat: CombatDoc, order: Order): string {
  const { turn, step } = battleModelOf(combat);
  const combatant = "unit" in order ? combatantOf(combat, order.unit) : undefined;
  return [turn, step, combatant && combatantModelOf(combatant).revision].join();
}

export function resultOf<Why>(answer: Answer<Why>, word: (refusal: Why) => string): OrderResult {
  if ("done" in answer) return answer;
  return {
    done: false,
    reason: "fault" in answer ? faultText(answer.fault) : word(answer.refusal),
  };
}

export function mayOverrule(refusal: Refusal): boolean {
  return game.user!.isGM && !refusal.hard;
}

function confirmOverruling(reason: string): Promise<boolean> {
  return ask({
    title: "Orders.Overrule.title",
    paragraphs: [reason, t("Orders.Overrule.question")],
    yes: "Orders.Overrule.yes",
    no: "Orders.Overrule.no",
    classes: ["mz-overrule"],
  });
}

/** Resolves when the order's consequences are in the documents, or it has been refused. */
export async function giveOrder(
  combat: CombatDoc,
  order: Order,
  { overrule = false, quiet = false, byComputer }: OrderOptions = {},
): Promise<OrderResult> {
  const word = (refusal: Refusal): string => refusalText(refusal, namesIn(combat));
  const payload = { combat: combat.id, order, stamp: stampOf(combat, order), overrule, byComputer };
  let answer = await submit<Refusal>("battle", payload, { quiet });
  if ("refusal" in answer && !quiet && !overrule && mayOverrule(answer.refusal)) {
    if (!(await confirmOverruling(word(answer.refusal)))) return resultOf(answer, word);
    answer = await submit<Refusal>("battle", { ...payload, overrule: true });
  }
  if ("refusal" in answer && !quiet) warn(word(answer.refusal));
  return resultOf(answer, word);
}

/** A sheet's roll for an actor that is in no battle. */
export async function rollFree(actor: ActorDoc, order: FreeOrder): Promise<OrderResult> {
  const word = (refusal: Refusal): string => refusalText(refusal, namesFor(unitOfActor(actor)!));
  const answer = await submit<Refusal>("free", { actor: actor.uuid, order });
  if ("refusal" in answer) warn(word(answer.refusal));
  return resultOf(answer, word);
}
