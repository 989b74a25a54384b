import { t } from "../../i18n.ts";
import { forceName } from "../../orders/phrase-text.ts";
import type { Board } from "../../rules/battle/board.ts";
import type { Order } from "../../rules/battle/orders.ts";
import { type Force } from "../../rules/turn/side-commands.ts";
import { otherSide, type SideId } from "../../rules/unit/record.ts";

export interface Choice {
  label: string;
  /** The order, as JSON for the button to carry. */
  order: string;
  isPrimary: boolean;
}

/** What this user can do about the step. */
export interface Seat {
  /** The sides that the user may give orders for, and of those, the ones nobody else plays. */
  sides: readonly SideId[];
  ownSides: readonly SideId[];
  /** The same two questions, for a whole side or one command. */
  mayLead(force: Force): boolean;
  owns(force: Force): boolean;
  /** The computer is giving its orders, and will end its step. */
  isPlayed(force: Force): boolean;
}

function choice(label: string, order: Order): Omit<Choice, "isPrimary"> {
  return { label, order: JSON.stringify(order) };
}

/** The buttons that move the battle on; the first is the obvious one, if it is this user's turn. */
export function nextChoices(
  { battle }: Board,
  waiting: readonly Force[],
  hasMelees: boolean,
  { sides, ownSides, mayLead, owns, isPlayed }: Seat,
): Choice[] {
  if (battle.result || !sides.length) return [];
  if (battle.step === "melee" && hasMelees) {
    return [{ ...choice(t("Tracker.resolveMelees"), { type: "resolveMelees" }), isPrimary: true }];
  }
  if (battle.step === "initiative") {
    const side = sides.find((it) => it === waiting[0]?.side);
    if (!side) return [];
    return [side, otherSide(side)].map((first, index) => {
      const label = t("Tracker.movesFirst", { side: battle.sides[first].name });
      const isPrimary = !index && ownSides.includes(side);
      return { ...choice(label, { type: "chooseFirst", side, first }), isPrimary };
    });
  }
  const acting = waiting
    .filter((force) => mayLead(force) && !isPlayed(force))
    .sort((a, b) => Number(owns(b)) - Number(owns(a)));
  const action = t(`Tracker.Finish.${battle.step}`);
  return acting.map((force, index) => {
    const named = t("Tracker.forSide", { action, side: forceName(battle, force) });
    const isOnly = sides.length === 1 && acting.length === 1 && owns(force);
    const label = isOnly && !force.command ? action : named;
    return { ...choice(label, { type: "endStep", ...force }), isPrimary: !index && owns(force) };
  });
}

/** A button for each of this user's own forces, which ends all its steps of the turn. */
export function passChoices(
  { battle }: Board,
  waiting: readonly Force[],
  { owns }: Seat,
): Omit<Choice, "isPrimary">[] {
  if (battle.result || !battle.turn || battle.step === "missile") return [];
  const own = waiting.filter(owns);
  const action = t("Tracker.endTurn");
  return own.map((force) => {
    const named = t("Tracker.forSide", { action, side: forceName(battle, force) });
    return choice(own.length > 1 ? named : action, { type: "endTurn", ...force });
  });
}
