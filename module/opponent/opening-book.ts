import { MutableBoard, type Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { resolveOrder } from "../rules/battle/resolve.ts";
import type { BattleState } from "../rules/battle/state.ts";
import type { Dice } from "../rules/dice.ts";
import { changed } from "../rules/unit/changed.ts";
import type { SideId } from "../rules/unit/record.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { playSide, sideToPlay } from "./play-out.ts";
import type { Player } from "./player.ts";

const MOST_ENTRIES = 100;

/** Where a position leads with no die rolled: a board, and the order that then ends a side's step. */
interface Entry {
  board: Board;
  order: Order;
  /** By what that order changed. */
  next: Map<string, Entry>;
}

function withoutProfile(unit: Unit): Unit {
  return changed(unit, { profile: undefined });
}

/** The battles of a series open alike until the dice part them, so those steps are planned once. */
export class OpeningBook {
  readonly #first = new Map<string, Entry>();
  #entries = 0;

  constructor(
    readonly state: BattleState,
    readonly players: Record<SideId, Player>,
  ) {}

  /** Plays a battle as far as the book goes, and on to the next dice, which the book learns from. */
  open(dice: Dice): BattleState {
    let board = new MutableBoard(this.state);
    for (let [page, change] = [this.#first, ""]; ;) {
      const known = page.get(change);
      if (!known) {
        const entry = this.#playToDice(board, dice);
        if (entry && this.#entries++ < MOST_ENTRIES) page.set(change, entry);
        return board.state();
      }
      board = known.board.fork();
      resolveOrder(board, known.order, { dice, overrule: true });
      const touched = board.units().filter((unit) => unit !== known.board.find(unit.id));
      [page, change] = [
        known.next,
        JSON.stringify([board.battle, board.areas, touched.map(withoutProfile)]),
      ];
    }
  }

  #playToDice(board: MutableBoard, dice: Dice): Entry | undefined {
    let entry: Entry | undefined;
    let hasRolled = false;
    const watched: Dice = (count, faces) => {
      hasRolled = true;
      return dice(count, faces);
    };
    for (let side; !hasRolled && !board.battle.result && (side = sideToPlay(board));) {
      let last: Entry | undefined;
      playSide(board, side, this.players[side], (order, overrule) => {
        last = hasRolled ? undefined : { board: board.fork(), order, next: new Map() };
        return resolveOrder(board, order, { dice: watched, overrule });
      });
      entry = last ?? entry;
    }
    return entry;
  }
}
