import { boardOf, stateOf } from "../../orders/read-battle.ts";
import { battleOf } from "../../orders/battles.ts";
import { submit } from "../../orders/queue/submit.ts";
import { areasOf } from "../../orders/regions.ts";
import { undoLast } from "../../orders/undo.ts";
import { SYSTEM_ID } from "../../system.ts";
import type { OddsRequest } from "../../workers/odds.ts";
import { startWorker } from "../../workers/start-worker.ts";
import { accept, asOrder, lastCard, order, ordersGiven, playUntil } from "../battle-orders.ts";
import { demand, near, same, Skip, until, type Check } from "../check.ts";
import { CASTER, OURS, PIXELS_PER_INCH, placeable, SPELL, THEIRS, unitIn } from "../test-scene.ts";
import { press } from "../gestures.ts";
import type { Trial } from "../trial.ts";

export const BATTLE_CHECKS: Check[] = [
  {
    id: "battle.drag",
    needs: "battle.start",
    async run(trial: Trial): Promise<void> {
      const [token, before] = [trial.token(OURS), unitIn(trial, OURS)];
      const { x, y } = token._source;
      await asOrder(trial, () => token.move({ x: x - PIXELS_PER_INCH, y }));
      near("the unit's place", unitIn(trial, OURS).x, before.x - 1);
    },
  },
  {
    id: "battle.turn",
    needs: "battle.start",
    async run(trial: Trial): Promise<void> {
      await asOrder(trial, () => trial.token(CASTER).update({ rotation: 150 }));
      near("the facing", unitIn(trial, CASTER).facing, 150);
    },
  },
  {
    id: "battle.steps",
    needs: "battle.start",
    async run(trial: Trial): Promise<void> {
      await order(trial, { type: "deploy", unit: THEIRS, x: 12, y: 7, facing: 0 });
      await order(trial, { type: "deploy", unit: OURS, x: 12, y: 13, facing: 180 });
      await playUntil(trial, "firstMove");
    },
  },
  {
    id: "battle.key",
    needs: "battle.steps",
    async run(trial: Trial): Promise<void> {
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
    async run(trial: Trial): Promise<void> {
      await order(trial, { type: "move", unit: OURS, to: { x: 12, y: 7 }, upTo: true });
      demand(unitIn(trial, OURS).y < 11, "the unit to have advanced");
      near("its facing", unitIn(trial, OURS).facing, 180);
    },
  },
  {
    id: "battle.spell",
    needs: "battle.steps",
    async run(trial: Trial): Promise<void> {
      await playUntil(trial, "magic");
      await order(trial, { type: "cast", unit: CASTER, spell: SPELL, points: [{ x: 20, y: 5 }] });
      const shapes = areasOf(trial.scene).flatMap((area) => area.shapes);
      same("its Region", shapes, [{ type: "circle", x: 20, y: 5, radius: 2 }]);
    },
  },
  {
    id: "battle.undo",
    needs: "battle.spell",
    async run(trial: Trial): Promise<void> {
      const card = `#chat .is-undone[data-order="${ordersGiven(trial).at(-1)}"]`;
      accept(await undoLast(trial.combat));
      ui.chat!.activate();
      await until(() => document.querySelector(card), "the log to draw the card again");
      same("the spell's Regions", areasOf(trial.scene), []);
      same("the step", boardOf(trial.combat).battle.step, "magic");
    },
  },
  {
    id: "battle.worker",
    needs: "battle.move",
    async run(trial: Trial): Promise<void> {
      await playUntil(trial, "melee");
      const worker = startWorker("odds");
      trial.afterwards(() => worker.terminate());
      const prospect = { order: { type: "melee", unit: OURS } } as const;
      const odds = await new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message ?? "the worker did not load"));
        worker.postMessage({ prospect, state: stateOf(trial.combat) } satisfies OddsRequest);
      });
      demand(odds, "the melee's odds");
    },
  },
  {
    id: "battle.melee",
    needs: "battle.move",
    async run(trial: Trial): Promise<void> {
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
    async run(trial: Trial): Promise<void> {
      const card = await lastCard(trial).renderHTML();
      for (const part of [".message-sender", ".mz-card .mz-die", "[data-rule]", "[data-undo]"]) {
        demand(card.querySelector(part), `${part} on the card`);
      }
    },
  },
  {
    id: "tracker.latest",
    needs: "battle.melee",
    async run(trial: Trial): Promise<void> {
      const { id } = lastCard(trial);
      ui.combat!.activate();
      const link = `#combat [data-brief="${ordersGiven(trial).at(-1)}"] [data-action=showCard]`;
      (await until(() => document.querySelector<HTMLElement>(link), "the melee in brief")).click();
      const card = `[data-message-id="${id}"]`;
      await until(
        () => ui.chat!.element.querySelector(card)?.checkVisibility(),
        "its card on view",
      );
    },
  },
  {
    id: "battle.theme",
    needs: "battle.melee",
    async run(): Promise<void> {
      ui.chat!.activate();
      const card = await until(() => document.querySelector("#chat .mz-card"), "a card in the log");
      const isDark = !!card.closest(".theme-dark, .theme-light")?.matches(".theme-dark");
      same("the card's theme", getComputedStyle(card).colorScheme, isDark ? "dark" : "light");
    },
  },
  {
    id: "battle.end",
    needs: "battle.start",
    async run(trial: Trial): Promise<void> {
      await order(trial, { type: "judge" });
      demand(boardOf(trial.combat).battle.result, "a result");
      // Not by `endBattle`, whose casualty report would be left in the journal.
      same("the answer", await submit("end", { combat: trial.combat.id }), { done: true });
      demand(!battleOf(trial.scene), "the battle to be gone");
    },
  },
];
