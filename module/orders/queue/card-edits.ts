import { FORMAT } from "../../data/migrations/format.ts";
import { groupBy } from "../../rules/group-by.ts";
import { SYSTEM_ID } from "../../system.ts";
import {
  CARD_PATH,
  cardOf,
  entriesOf,
  type Card,
  type Entry,
  type RolledDice,
  type StoredCard,
} from "./cards.ts";
import { createEdit, updateEdit, type Edit } from "./edits.ts";
import type { Decision } from "./kinds.ts";

/** The card shows every die. Foundry and Dice So Nice would crawl under thousands as `Roll`s. */
const MOST_ROLLED = 300;

/** Every tab draws a message whole each time that it grows. */
const MOST_SHARING = 12;

function rollsOf(dice: readonly RolledDice[]): string[] {
  const all = dice.flatMap(({ faces, results }) => results.map((result) => ({ faces, result })));
  return [...groupBy(all.slice(0, MOST_ROLLED), ({ faces }) => faces)].map(([faces, alike]) => {
    const results = alike.map(({ result }) => ({ result, active: true }));
    const die = new foundry.dice.terms.Die({ number: results.length, faces, results });
    return JSON.stringify(Roll.fromTerms([die]));
  });
}

/**
 * A shared card takes more orders only while it is the last, so that chat reads in the order of
 * play. Others' whispers do not count: a card that they cut short would betray them.
 */
function openMessage(shared: string, whisper: readonly string[]): MessageDoc | undefined {
  const last = game.messages!.contents.findLast(
    (it) => cardOf(it) && (!it.whisper.length || it.whisper.join() === whisper.join()),
  );
  const card = last && cardOf(last)!;
  return card?.shared === shared && entriesOf(card).length < MOST_SHARING ? last : undefined;
}

function cardEdit(card: Card, entry: Entry): Edit {
  const { kind, shared = null, whisper = [] } = card;
  const open = shared && openMessage(shared, whisper);
  if (open) return updateEdit(open, { [`${CARD_PATH}.entries.${entry.order}`]: entry });
  const stored: StoredCard = { format: FORMAT, kind, shared, entries: { [entry.order]: entry } };
  return createEdit("ChatMessage", null, {
    _id: foundry.utils.randomID(),
    speaker: { alias: card.speaker },
    content: `<p class="mz-summary">${foundry.utils.escapeHTML(card.summary)}</p>`,
    whisper,
    // Foundry shows everyone a stub of a whispered roll.
    rolls: whisper.length ? [] : rollsOf(card.dice ?? []),
    flags: { [SYSTEM_ID]: { card: stored } },
  });
}

/** The writes that post an order's cards. */
export function cardEdits(
  { cards, final }: Decision,
  { order, serial }: Pick<Entry, "order" | "serial">,
): Edit[] {
  return cards.map((card, at) =>
    cardEdit(card, { order, serial, data: card.data, ...(at === 0 && !final && { undo: true }) }),
  );
}
