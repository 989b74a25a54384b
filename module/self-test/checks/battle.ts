import { boardOf, stateOf } from "../../orders/read-battle.ts";
import { battleOf } from "../../orders/battles.ts";
import { submit } from "../../orders/queue/submit.ts";
import { areasOf } from "../../orders/regions.ts";
import { undoLast } from "../../orders/undo.ts";
import { SYSTEM_ID } from "../../system.ts";
import type { OddsRequest } from "../../workers/odds.ts";
import { startWorker } from "../../workers/start-worker.ts";
import { accept, asOrder, lastCard, order, ordersGiven, playUntil } from "../battle-orders.ts";
import { check, demand, near, same, Skip, until } from "../check.ts";
import { CASTER, OURS, PIXELS_PER_INCH, placeable, SPELL, THEIRS, unitIn } from "../test-scene.ts";
import { press } from "../gestures.ts";

export const BATTLE_CHECKS = [
  check("battle.drag", "battle.start", async (trial) => {
    const [token, before] = [trial.token(OURS), unitIn(trial, OURS)];
    const { x, y } = token._source;
    await asOrder(trial, () => token.move({ x: x - PIXELS_PER_INCH, y }));
    near("the unit's place", unitIn(trial, OURS).x, before.x - 1);
  }),
  check("battle.turn", "battle.start", async (trial) => {
    await asOrder(trial, () => trial.token(CASTER).update({ rotation: 150 }));
    near("the facing", unitIn(trial, CASTER).facing, 150);
  }),
  check("battle.steps", "battle.start", async (trial) => {
    await order(trial, { type: "deploy", unit: THEIRS, x: 12, y: 7, facing: 0 });
    await order(trial, { type: "deploy", unit: OURS, x: 12, y: 13, facing: 180 });
    await playUntil(trial, "firstMove");
  }),
  check("battle.key", "battle.steps", async (trial) => {
    const [binding] = game.keybindings!.get(SYSTEM_ID, "hold");
    if (!trial.scene.isView || !binding) throw new Skip("needs canvas.view, and a key for Hold");
    placeable(trial, CASTER).control();
    const bar = `#maztica-order-bar [data-selected="${CASTER}"]`;
    await until(() => document.querySelector(bar), "the order bar");
    await asOrder(trial, () => press(binding.key, binding.modifiers));
  }),
  check("battle.move", "battle.steps", async (trial) => {
    await order(trial, { type: "move", unit: OURS, to: { x: 12, y: 7 }, upTo: true });
    demand(unitIn(trial, OURS).y < 11, "the unit to have advanced");
    near("its facing", unitIn(trial, OURS).facing, 180);
  }),
  check("battle.spell", "battle.steps", async (trial) => {
    await playUntil(trial, "magic");
    await order(trial, { type: "cast", unit: CASTER, spell: SPELL, points: [{ x: 20, y: 5 }] });
    const shapes = areasOf(trial.scene).flatMap((area) => area.shapes);
    same("its Region", shapes, [{ type: "circle", x: 20, y: 5, radius: 2 }]);
  }),
  check("battle.undo", "battle.spell", async (trial) => {
    const card = `#chat .is-undone[data-order="${ordersGiven(trial).at(-1)}"]`;
    accept(await undoLast(trial.combat));
    ui.chat!.activate();
    await until(() => document.querySelector(card), "the log to draw the card again");
    same("the spell's Regions", areasOf(trial.scene), []);
    same("the step", boardOf(trial.combat).battle.step, "magic");
  }),
  check("battle.worker", "battle.move", async (trial) => {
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
  }),
  check("battle.melee", "battle.move", async (trial) => {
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
  }),
  check("battle.card", "battle.melee", async (trial) => {
    const card = await lastCard(trial).renderHTML();
    for (const part of [".message-sender", ".mz-card .mz-details", "[data-undo]"]) {
      demand(card.querySelector(part), `${part} on the card`);
    }
    card.querySelector("details")!.open = true;
    await until(
      () => card.querySelector(".mz-roll:has(.mz-die) [data-rule]"),
      "its dice, once unfolded",
    );
  }),
  check("tracker.latest", "battle.melee", async (trial) => {
    const { id } = lastCard(trial);
    ui.combat!.activate();
    const link = `#combat [data-brief="${ordersGiven(trial).at(-1)}"] [data-action=showCard]`;
    (await until(() => document.querySelector<HTMLElement>(link), "the melee in brief")).click();
    const card = `[data-message-id="${id}"]`;
    await until(() => ui.chat!.element.querySelector(card)?.checkVisibility(), "its card on view");
  }),
  check("battle.theme", "battle.melee", async () => {
    ui.chat!.activate();
    const card = await until(() => document.querySelector("#chat .mz-card"), "a card in the log");
    const isDark = !!card.closest(".theme-dark, .theme-light")?.matches(".theme-dark");
    same("the card's theme", getComputedStyle(card).colorScheme, isDark ? "dark" : "light");
  }),
  check("battle.end", "battle.start", async (trial) => {
    await order(trial, { type: "judge" });
    demand(boardOf(trial.combat).battle.result, "a result");
    // Not by `endBattle`, whose casualty report would be left in the journal.
    same("the answer", await submit("end", { combat: trial.combat.id }), { done: true });
    demand(!battleOf(trial.scene), "the battle to be gone");
  }),
];
