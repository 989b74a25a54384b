import { fieldOf } from "../../orders/battle-field.ts";
import { battleOf, combatantOf } from "../../orders/battles.ts";
import type { MessageDoc } from "../../orders/documents.ts";
import { giveOrder, type OrderResult } from "../../orders/give-order.ts";
import { cardOf, standingOrders } from "../../orders/queue/cards.ts";
import { ledger } from "../../orders/queue/ledger.ts";
import { submit } from "../../orders/queue/submit.ts";
import { areasOf } from "../../orders/regions.ts";
import { startBattle } from "../../orders/set-up.ts";
import { undoLast } from "../../orders/undo.ts";
import type { Order } from "../../rules/battle/orders.ts";
import { STEPS, type Step } from "../../rules/battle/state.ts";
import { SYSTEM_ID } from "../../system.ts";
import { demand, near, same, Skip, until, type Check } from "../check.ts";
import { CASTER, OURS, PIXELS_PER_INCH, SPELL, THEIRS, unitIn } from "../field.ts";
import { press } from "../keys.ts";
import { sideName, type Trial, type Window } from "../trial.ts";
import { placeable } from "./canvas.ts";

function accept(result: OrderResult): void {
  if (!result.done) throw new Error(result.reason);
}

async function order(trial: Trial, given: Order): Promise<void> {
  accept(await giveOrder(trial.combat, given, { quiet: true }));
}

async function playUntil(trial: Trial, step: Step): Promise<void> {
  for (let closed = 0; closed < STEPS.length; closed++) {
    const { battle } = fieldOf(trial.combat);
    if (battle.step === step) return;
    const choice = { type: "chooseFirst", side: battle.initiative!, first: "a" } as const;
    await order(trial, battle.step === "initiative" ? choice : { type: "closeStep" });
  }
  throw new Error(`the step ${step} never came`);
}

function ordersGiven(trial: Trial): string[] {
  const given = standingOrders().filter(({ undo }) => undo.scope === trial.combat.id);
  return given.map((entry) => entry.order);
}

/** Does what should be taken for an order, and waits until that is carried out. */
async function asOrder(trial: Trial, act: () => unknown): Promise<void> {
  const before = ordersGiven(trial).length;
  await act();
  await until(() => ordersGiven(trial).length > before && !ledger().pending, "an order");
}

function lastCard(trial: Trial): MessageDoc {
  const id = ordersGiven(trial).at(-1)!;
  return demand(
    game.messages!.find((message) => !!cardOf(message)?.entries[id]),
    "the order's card",
  );
}

export const BATTLE_CHECKS: Check[] = [
  {
    id: "battle.start",
    needs: "scene.create",
    async run(trial) {
      const { scene } = trial;
      const side = (id: string) => ({ name: sideName(scene, id), players: [] });
      await startBattle(scene, {
        sides: { a: { ...side("a"), home: "south" }, b: { ...side("b"), home: "north" } },
        units: [OURS, CASTER, THEIRS].map((token) => ({
          token,
          side: token === THEIRS ? "b" : "a",
        })),
        turnLimit: 5,
      });
      same("the step", fieldOf(trial.combat).battle.step, "deployment");
      same("the side on a combatant", unitIn(trial, THEIRS).side, "b");
      same("the pending order", ledger().pending, null);
    },
  },
  {
    id: "battle.tracker",
    needs: "battle.start",
    async run(trial) {
      if (!trial.scene.isView) throw new Skip("needs canvas.view");
      const tracker = ui.combat as unknown as Window & { activate(): void };
      const shows = (): boolean =>
        tracker.element?.textContent.includes(sideName(trial.scene, "a"));
      tracker.activate();
      await until(shows, "the battle in the tracker");
      // Each of these sets Foundry to work on rows of its own, which our tracker lacks.
      placeable(trial, THEIRS).control();
      await combatantOf(trial.combat, OURS)!.update({ initiative: 1 });
      await tracker.render();
      demand(shows(), "it to stay there");
    },
  },
  {
    id: "battle.drag",
    needs: "battle.start",
    async run(trial) {
      const [token, before] = [trial.token(OURS), unitIn(trial, OURS)];
      const { x, y } = token._source;
      await asOrder(trial, () => token.move({ x: x - PIXELS_PER_INCH, y }));
      near("the unit's place", unitIn(trial, OURS).x, before.x - 1);
    },
  },
  {
    id: "battle.turn",
    needs: "battle.start",
    async run(trial) {
      await asOrder(trial, () => trial.token(CASTER).update({ rotation: 150 }));
      near("the facing", unitIn(trial, CASTER).facing, 150);
    },
  },
  {
    id: "battle.steps",
    needs: "battle.start",
    async run(trial) {
      await order(trial, { type: "deploy", unit: THEIRS, x: 12, y: 7, facing: 0 });
      await order(trial, { type: "deploy", unit: OURS, x: 12, y: 13, facing: 180 });
      await playUntil(trial, "firstMove");
    },
  },
  {
    id: "battle.key",
    needs: "battle.steps",
    async run(trial) {
      const [binding] = game.keybindings!.get(SYSTEM_ID, "hold");
      if (!trial.scene.isView || !binding) throw new Skip("needs canvas.view, and a key for Hold");
      placeable(trial, CASTER).control();
      const bar = `#maztica-order-bar [data-selected="${CASTER}"]`;
      await until(() => document.querySelector(bar), "the order bar");
      await asOrder(trial, () => press(binding.key, binding.modifiers));
    },
  },
  {
    id: "battle.move",
    needs: "battle.steps",
    async run(trial) {
      await order(trial, { type: "move", unit: OURS, to: { x: 12, y: 7 }, upTo: true });
      demand(unitIn(trial, OURS).y < 11, "the unit to have advanced");
      near("its facing", unitIn(trial, OURS).facing, 180);
    },
  },
  {
    id: "battle.spell",
    needs: "battle.steps",
    async run(trial) {
      await playUntil(trial, "magic");
      await order(trial, { type: "cast", unit: CASTER, spell: SPELL, points: [{ x: 20, y: 5 }] });
      const shapes = areasOf(trial.scene).flatMap((area) => area.shapes);
      same("its Region", shapes, [{ type: "circle", x: 20, y: 5, radius: 2 }]);
    },
  },
  {
    id: "battle.undo",
    needs: "battle.spell",
    async run(trial) {
      const card = `#chat .is-undone[data-order="${ordersGiven(trial).at(-1)}"]`;
      accept(await undoLast(trial.combat));
      ui.chat!.activate();
      await until(() => document.querySelector(card), "the log to draw the card again");
      same("the spell's Regions", areasOf(trial.scene), []);
      same("the step", fieldOf(trial.combat).battle.step, "magic");
    },
  },
  {
    id: "battle.melee",
    needs: "battle.move",
    async run(trial) {
      await playUntil(trial, "melee");
      await order(trial, { type: "melee", unit: OURS });
      const { rolls, whisper, blind } = lastCard(trial);
      const dice = rolls.flatMap((roll) => roll.dice);
      demand(dice.length, "Rolls on the card");
      const isFair = dice.every(({ faces, results }) =>
        results.every(({ result }) => result >= 1 && result <= faces!),
      );
      demand(isFair, "each die to show one of its faces");
      demand(!whisper.length && !blind, "a public card, whatever the GM's own rolls are");
    },
  },
  {
    id: "battle.card",
    needs: "battle.melee",
    async run(trial) {
      const card = await lastCard(trial).renderHTML();
      for (const part of [".message-sender", ".mz-card .mz-die", "[data-rule]", "[data-undo]"]) {
        demand(card.querySelector(part), `${part} on the card`);
      }
    },
  },
  {
    id: "battle.end",
    needs: "battle.start",
    async run(trial) {
      await order(trial, { type: "judge" });
      demand(fieldOf(trial.combat).battle.result, "a result");
      // Not by `endBattle`, whose casualty report would be left in the journal.
      same("the answer", await submit("end", { combat: trial.combat.id }), { done: true });
      demand(!battleOf(trial.scene), "the battle to be gone");
    },
  },
];
