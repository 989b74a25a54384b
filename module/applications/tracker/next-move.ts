import { t } from "../../i18n.ts";
import type { Board } from "../../rules/battle/board.ts";
import type { Order } from "../../rules/battle/orders.ts";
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
}

function choice(label: string, order: Order): Omit<Choice, "isPrimary"> {
  return { label, order: JSON.stringify(order) };
}

/** The buttons that move the battle on; the first is the obvious one, if it is this user's turn. */
export function nextChoices(
  { battle }: Board,
  waiting: readonly SideId[],
  hasMelees: boolean,
  { sides, ownSides }: Seat,
): Choice[] {
  if (battle.result || !sides.length) return [];
  if (battle.step === "melee" && hasMelees) {
    return [{ ...choice(t("Tracker.resolveMelees"), { type: "resolveMelees" }), isPrimary: true }];
  }
  const isOwn = (side: SideId): boolean => ownSides.includes(side);
  const acting = waiting
    .filter((side) => sides.includes(side))
    .sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const choices = acting.flatMap((side) => {
    if (battle.step === "initiative") {
      return [side, otherSide(side)].map((first) =>
        choice(t("Tracker.movesFirst", { side: battle.sides[first].name }), {
          type: "chooseFirst",
          side,
          first,
        }),
      );
    }
    const action = t(`Tracker.Finish.${battle.step}`);
    const named = t("Tracker.forSide", { action, side: battle.sides[side].name });
    return [choice(sides.length > 1 ? named : action, { type: "endStep", side })];
  });
  return choices.map((each, index) => ({ ...each, isPrimary: !index && isOwn(acting[0]) }));
}
