import { sideToPlay } from "../../opponent/play-out.ts";
import type { Board } from "../../rules/battle/board.ts";
import type { Order } from "../../rules/battle/orders.ts";
import { commandIdOf, type Force } from "../../rules/turn/side-commands.ts";
import { commandsAwaited, taskOf, unitsToAct, waitingFor } from "../../rules/turn/to-do.ts";
import { otherSide, SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { isPresent } from "../../rules/unit/unit.ts";
import { boardOf } from "../read-battle.ts";
import { matches } from "../queue/edits.ts";
import { tellComputer } from "./hand-over.ts";
import { computerLeads, computerOf, spanOf, type Computer } from "./seats.ts";

/** A human who has a fight is left the click that rolls it. */
export function leavesMelee(combat: CombatDoc, force: Force): boolean {
  const board = boardOf(combat);
  if (board.battle.step !== "melee") return false;
  const others = force.command === undefined ? [otherSide(force.side)] : SIDE_IDS;
  return others.some((side) =>
    unitsToAct(board, side).some((unit) => {
      const command = commandIdOf(board.battle, unit);
      return taskOf(board, unit) === "melee" && !computerLeads(combat, { side, command });
    }),
  );
}

/** The part of a side that the step waits for, and that the computer leads. */
function forceOf(combat: CombatDoc, side: SideId): Force[] {
  if (spanOf(combat, side)) return [{ side }];
  const board = boardOf(combat);
  const awaited = commandsAwaited(board, side).map((command) => ({ side, command }));
  const led = awaited.filter((force) => computerLeads(combat, force));
  // Who moves first is for a human ally to say.
  return board.battle.step === "initiative" && led.length < awaited.length ? [] : led;
}

/** The side or command for which the computer is to give an order now. */
export function forceToPlay(combat: CombatDoc): Force | undefined {
  if (game.paused || computerOf(combat).halted) return undefined;
  const board = boardOf(combat);
  const forces = waitingFor(board)
    .flatMap((side) => forceOf(combat, side))
    .filter((force) => !leavesMelee(combat, force));
  const first = sideToPlay(
    board,
    forces.map(({ side }) => side),
  );
  return forces.find(({ side }) => side === first);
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
