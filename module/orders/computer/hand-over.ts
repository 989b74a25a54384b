import { t } from "../../i18n.ts";
import type { SideId } from "../../rules/unit/record.ts";
import { battleModelOf } from "../battles.ts";
import { matches } from "../queue/edits.ts";
import { COMPUTER_PATH, computerOf, type Computer, type Span } from "./seats.ts";

/** Only a GM may. It is no order: it has no card, and no Undo takes it back. */
export async function tellComputer(combat: CombatDoc, change: Partial<Computer>): Promise<void> {
  await combat.update({ [COMPUTER_PATH]: change } as object);
  // A refused write may resolve as if it had passed.
  if (!matches(computerOf(combat), change)) throw new Error(t("Orders.Fault.writeFailed"));
}

/** Gives a side to the computer, which starts at once. */
export function handOver(combat: CombatDoc, side: SideId, span: Span): Promise<void> {
  const { turn, step } = battleModelOf(combat);
  return tellComputer(combat, { [side]: { span, turn, step }, halted: null });
}

export function takeBack(combat: CombatDoc, side: SideId): Promise<void> {
  return tellComputer(combat, { [side]: null, acting: null });
}

/** This GM takes the first side, and the computer the second. */
export async function playSolo(combat: CombatDoc): Promise<void> {
  const others = (side: SideId): string[] =>
    battleModelOf(combat).players[side].filter((id) => id !== game.user!.id);
  const players = { a: [game.user!.id, ...others("a")], b: others("b") };
  await combat.update({ "system.players": players } as object);
  await handOver(combat, "b", "battle");
}
