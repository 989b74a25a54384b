import { t } from "../../i18n.ts";
import type { Order } from "../../rules/battle/orders.ts";
import { refusalOf } from "../../rules/battle/resolve.ts";
import { boardSeenBy } from "../../rules/battle/view.ts";
import { doneKey, type Force } from "../../rules/turn/side-commands.ts";
import { boardOf } from "../read-battle.ts";
import { battleById, battleModelOf } from "../battles.ts";
import { giveOrder } from "../give-order.ts";
import { warn } from "../notify.ts";
import { runsOrders } from "../queue/lease.ts";
import { ledger } from "../queue/ledger.ts";
import { tellComputer } from "./hand-over.ts";
import { forceToPlay, isHidden, pointOut, tidyUp } from "./turn-taking.ts";
import { computerOf, spanOf, type Computer } from "./seats.ts";
import { nextOrder } from "./thinker.ts";

/** Milliseconds for which a unit is pointed out before its order, and for its order to be seen. */
const PACE = { point: 650, watch: 750 };
/** Orders that fail in a row before it gives up. One can simply have crossed a human's. */
const MOST_FAILURES = 3;
/** Orders that show nothing on the table. */
const QUIET: readonly Order["type"][] = ["hold", "fireAtWill", "capture", "endStep"];
const LEDGER_POLL = 50;

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The documents of an order that is half written show a battle that never was. */
async function ordersWritten(): Promise<void> {
  while (ledger().pending && runsOrders()) await pause(LEDGER_POLL);
}

/** Gives the computer's orders in one battle. All that outlasts a reload is on the Combat. */
export class Driver {
  /** The moment for which the worker has a plan. */
  #plan: string | undefined;
  #running = false;
  #woken = false;
  #failures = 0;
  /** How things stood when not even its halt could be stored. It waits for that to change. */
  #stuckAt: string | undefined;

  constructor(readonly combat: CombatDoc) {}

  /** Plays for as long as there is something to play. Call it whenever that may have changed. */
  async wake(): Promise<void> {
    this.#woken = true;
    if (this.#running) return;
    this.#running = true;
    while (this.#woken) {
      this.#woken = false;
      await this.#playOn().catch((error: Error) => this.#crash(error));
    }
    this.#running = false;
  }

  get #isInCharge(): boolean {
    const isStuck = this.#stuckAt === JSON.stringify(computerOf(this.combat));
    return runsOrders() && !!battleById(this.combat.id!) && !isStuck;
  }

  /** The side or command that it is to play now, once the battle is at rest. */
  async #turn(): Promise<{ force: Force; moment: string } | undefined> {
    await ordersWritten();
    const force = this.#isInCharge ? forceToPlay(this.combat) : undefined;
    const { turn, step } = battleModelOf(this.combat);
    const { level } = computerOf(this.combat);
    return force && { force, moment: [turn, step, doneKey(force), level].join() };
  }

  async #playOn(): Promise<void> {
    for (let now; (now = await this.#turn());) await this.#play(now.force, now.moment);
    this.#plan = undefined;
    if (this.#isInCharge) await tidyUp(this.combat);
  }

  async #play(force: Force, moment: string): Promise<void> {
    const { combat } = this;
    const { side } = force;
    const planned = boardOf(combat);
    const order = await nextOrder({
      battle: combat.id!,
      state: boardSeenBy(planned, side).state(),
      force,
      level: computerOf(combat).level,
      afresh: this.#plan !== moment,
    });
    if (!order || (await this.#turn())?.moment !== moment) return void (this.#plan = undefined);
    this.#plan = moment;

    const isShown = !QUIET.includes(order.type) && !isHidden(planned, order);
    const isPaced = isShown && !computerOf(combat).fast;
    if (isPaced && (await pointOut(combat, order))) await pause(PACE.point);
    if ((await this.#turn())?.moment !== moment) return void (this.#plan = undefined);
    if (boardOf(combat) !== planned && refusalOf(boardOf(combat), order)) return;

    const result = await giveOrder(combat, order, { quiet: true, byComputer: true });
    if (!result.done) return this.#fail(result.reason);
    this.#failures = 0;
    if (spanOf(combat, side) === "order") await tellComputer(combat, { [side]: null });
    if (isPaced) await pause(PACE.watch);
  }

  async #fail(reason: string): Promise<void> {
    this.#plan = undefined;
    if (!(await this.#turn())) return;
    if (++this.#failures < MOST_FAILURES) return pause(PACE.point);
    await this.#halt("refused", reason);
  }

  async #crash(error: Error): Promise<void> {
    if (!this.#isInCharge) return;
    console.error(error);
    await this.#halt("failed", error.message);
  }

  async #halt(halted: Computer["halted"], reason: string): Promise<void> {
    this.#plan = undefined;
    this.#failures = 0;
    warn(t("Computer.gaveUp", { reason }));
    await tellComputer(this.combat, { halted, acting: null }).catch(() => {
      this.#stuckAt = JSON.stringify(computerOf(this.combat));
    });
  }
}
