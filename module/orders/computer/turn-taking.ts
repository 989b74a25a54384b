import { sideToPlay } from "../../opponent/play-out.ts";
import type { Board } from "../../rules/battle/board.ts";
import type { Order } from "../../rules/battle/orders.ts";
import { tasksOf, waitingFor } from "../../rules/turn/to-do.ts";
import { otherSide, SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { isPresent } from "../../rules/unit/unit.ts";
import { boardOf } from "../read-battle.ts";
import type { CombatDoc } from "../documents.ts";
import { matches } from "../queue/edits.ts";
import { tellComputer } from "./hand-over.ts";
import { computerOf, spanOf, type Computer } from "./seats.ts";

/** A human who has a fight is left the click that rolls it. */
export function leavesMelee(combat: CombatDoc, side: SideId): boolean {
  const [board, enemy] = [boardOf(combat), otherSide(side)];
  if (board.battle.step !== "melee" || spanOf(combat, enemy)) return false;
  return tasksOf(board, enemy).some(({ task }) => task === "melee");
}

/** The side for which the computer is to give an order now. */
export function sideToPlayFor(combat: CombatDoc): SideId | undefined {
  if (game.paused || computerOf(combat).halted) return undefined;
  const board = boardOf(combat);
  const sides = waitingFor(board).filter((it) => spanOf(combat, it) && !leavesMelee(combat, it));
  return sideToPlay(board, sides);
}

/** Neither a ring nor a wait may tell of an ambusher or a reserve. */
export function isHidden(board: Board, order: Order): boolean {
  return "unit" in order && !isPresent(board.unit(order.unit));
}

/** Has every client point out an order's unit. Gives true if they were not doing so already. */
export async function pointOut(combat: CombatDoc, order: Order): Promise<boolean> {
  const target = ("target" in order && order.target) || null;
  const acting = "unit" in order ? { unit: order.unit, target } : null;
  if (matches(computerOf(combat).acting, acting)) return false;
  await tellComputer(combat, { acting });
  return true;
}

/** Once it has nothing to play, it points at nothing, and leaves the seats whose step is over. */
export async function tidyUp(combat: CombatDoc): Promise<void> {
  const computer = computerOf(combat);
  const change: Partial<Computer> = computer.acting ? { acting: null } : {};
  for (const side of SIDE_IDS) if (computer[side] && !spanOf(combat, side)) change[side] = null;
  if (Object.keys(change).length) await tellComputer(combat, change);
}
