import { BattleTracker } from "../../applications/tracker/battle-tracker.ts";
import { battleModelOf } from "../../orders/battles.ts";
import { scaleOf } from "../../orders/scale.ts";
import { order } from "../battle-orders.ts";
import { check, demand, same, Skip, until } from "../check.ts";
import { PIXELS_PER_INCH, THEIRS } from "../test-scene.ts";
import type { Window } from "../trial.ts";

/** What other modules, and Foundry's own controls, can do to a running battle. */
export const MODULE_CHECKS = [
  check("battle.veto", "battle.start", async (trial) => {
    const heard: string[] = [];
    const allows = ({ speaker }: MessageDoc): boolean => speaker.alias !== trial.scene.name;
    trial.listen("preCreateChatMessage", allows);
    trial.listen("preUpdateChatMessage", allows);
    trial.listen("maztica.order", ({ type }: { type: string }) => heard.push(type));
    await order(trial, { type: "deploy", unit: THEIRS, x: 12, y: 6, facing: 0 });
    await until(() => heard.includes("deploy"), "the hook of an order that has no card");
  }),
  check("tracker.spare", "tracker.render", async (trial) => {
    if (ui.combat?.popout?.rendered) throw new Skip("needs the tracker's own window closed");
    const spare = new BattleTracker() as unknown as { renderPopout(): Promise<Window> };
    const popout = await spare.renderPopout();
    trial.afterwards(() => popout.close({ animate: false }));
    await until(() => popout.element.querySelector(".tracker-steps"), "the steps in a window");
  }),
  check("battle.rounds", "battle.start", async ({ combat }) => {
    await combat.update({ round: 1, turn: 0 });
    same("Foundry's own round and turn", [combat.round, combat.turn], [0, null]);
  }),
  check("battle.grid", "battle.start", async ({ combat, scene }) => {
    demand(battleModelOf(combat).squareInches, "the battle to have a scale of its own");
    await scene.update({ grid: { size: 2 * PIXELS_PER_INCH } });
    same("the scale", scaleOf(scene).pixelsPerInch, PIXELS_PER_INCH);
  }),
];
