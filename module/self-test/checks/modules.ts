import { battleModelOf } from "../../orders/battles.ts";
import { scaleOf } from "../../orders/scale.ts";
import { order } from "../battle-orders.ts";
import { demand, same, until, type Check } from "../check.ts";
import { PIXELS_PER_INCH, THEIRS } from "../field.ts";
import type { Trial } from "../trial.ts";

/** What other modules, and Foundry's own controls, can do to a running battle. */
export const MODULE_CHECKS: Check[] = [
  {
    id: "battle.veto",
    needs: "battle.start",
    async run(trial: Trial): Promise<void> {
      const heard: string[] = [];
      trial.listen("preCreateChatMessage", () => false);
      trial.listen("preUpdateChatMessage", () => false);
      trial.listen("maztica.order", ({ type }: { type: string }) => heard.push(type));
      await order(trial, { type: "deploy", unit: THEIRS, x: 12, y: 6, facing: 0 });
      await until(() => heard.includes("deploy"), "the hook of an order that has no card");
    },
  },
  {
    id: "battle.rounds",
    needs: "battle.start",
    async run({ combat }: Trial): Promise<void> {
      await combat.update({ round: 1, turn: 0 });
      same("Foundry's own round and turn", [combat.round, combat.turn], [0, null]);
    },
  },
  {
    id: "battle.grid",
    needs: "battle.start",
    async run({ combat, scene }: Trial): Promise<void> {
      demand(battleModelOf(combat).squareInches, "the battle to have a scale of its own");
      await scene.update({ grid: { size: 2 * PIXELS_PER_INCH } });
      same("the scale", scaleOf(scene).pixelsPerInch, PIXELS_PER_INCH);
    },
  },
];
