import { showUnit } from "../../canvas/show-unit.ts";
import { boardOf } from "../../orders/read-battle.ts";
import { combatantOf } from "../../orders/battles.ts";
import { ledger } from "../../orders/queue/ledger.ts";
import { createBattle } from "../../orders/set-up.ts";
import { check, demand, same, Skip, until } from "../check.ts";
import { CASTER, OURS, placeable, THEIRS, unitIn } from "../test-scene.ts";
import { sideName, throwaway, type Trial, type Window } from "../trial.ts";

type Tracker = Window & { activate(): void; popout?: Window; renderPopout(): Promise<Window> };

const tracker = (): Tracker => ui.combat as unknown as Tracker;

function showsBattle({ element }: Window, trial: Trial): boolean {
  return !!element?.textContent.includes(sideName(trial.scene, "a"));
}

export const TRACKER_CHECKS = [
  check("battle.start", "scene.create", async (trial) => {
    const { scene } = trial;
    const side = (id: string) => ({ name: sideName(scene, id), players: [] });
    await createBattle(scene, {
      sides: { a: { ...side("a"), home: "south" }, b: { ...side("b"), home: "north" } },
      units: [OURS, CASTER, THEIRS].map((token) => ({
        token,
        side: token === THEIRS ? "b" : "a",
      })),
      turnLimit: 5,
    });
    same("the step", boardOf(trial.combat).battle.step, "deployment");
    same("the side on a combatant", unitIn(trial, THEIRS).side, "b");
    same("the pending order", ledger().pending, null);
  }),
  check("tracker.render", "battle.start", async (trial) => {
    if (!trial.scene.isView) throw new Skip("needs canvas.view");
    tracker().activate();
    await until(() => showsBattle(tracker(), trial), "the battle in the tracker");
    // Each of these sets Foundry to work on rows of its own, which our tracker lacks.
    placeable(trial, THEIRS).control();
    await combatantOf(trial.combat, OURS)!.update({ initiative: 1 });
    let renders = 0;
    trial.listen("renderCombatTracker", () => renders++);
    await tracker().render();
    demand(renders && showsBattle(tracker(), trial), "a render of no parts to change nothing");
  }),
  check("tracker.unviewed", "tracker.render", async (trial) => {
    const data = throwaway({ name: "Self-test elsewhere", active: false, navigation: false });
    const [{ id }] = await Scene.createDocuments([data]);
    const [other] = await Combat.createDocuments([{ scene: id, active: false }]);
    await other.update({ system: { turnLimit: 3 } } as object);
    await tracker().render();
    demand(showsBattle(tracker(), trial), "another scene's Combat to leave the tracker alone");
  }),
  check("tracker.popout", "tracker.render", async (trial) => {
    const wasOut = tracker().popout?.rendered;
    const popout = await tracker().renderPopout();
    if (!wasOut) trial.afterwards(() => popout.close({ animate: false }));
    await until(() => showsBattle(popout, trial), "the battle in the popped-out tracker");
  }),
  check("tracker.tab", "tracker.render", () => {
    const button = demand(tracker().element.querySelector<HTMLElement>(".mz-primary"), "a button");
    const tab = { key: "Tab", code: "Tab", bubbles: true, cancelable: true };
    button.focus();
    const isLeftAlone = button.dispatchEvent(new KeyboardEvent("keydown", tab));
    button.dispatchEvent(new KeyboardEvent("keyup", tab));
    button.blur();
    demand(isLeftAlone, "Foundry to leave Tab to the browser");
  }),
  check("tracker.select", "tracker.render", async (trial) => {
    trial.afterwards(() => canvas!.tokens!.activate());
    canvas!.regions!.activate();
    await until(() => !canvas!.tokens!.active, "the Region layer");
    showUnit(trial.token(OURS));
    await until(() => placeable(trial, OURS).controlled, "a unit to be selected from that layer");
  }),
];
