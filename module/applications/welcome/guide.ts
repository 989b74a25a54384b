import { frameTable } from "../../canvas/camera.ts";
import { sidebarAtRest } from "../../canvas/free-space.ts";
import { planOf } from "../../content/scenario-plan.ts";
import { t } from "../../i18n.ts";
import { stateOf } from "../../orders/read-battle.ts";
import { sceneOf } from "../../orders/battles.ts";
import { sidesOf } from "../../orders/players.ts";
import { renderView } from "../../render-view.ts";
import { showBriefing } from "./briefing-window.ts";
import { markShown, topicsShown } from "./progress.ts";
import { TIPS, tipsFor } from "./tips.ts";

let showing: { battle: string; tip: string; element: Element } | undefined;

/** The battle whose table has been framed to leave room for the tips. */
let framed: string | undefined;

let work = Promise.resolve();

/** Battles change faster than tips are drawn and stored, so the work is done in turn. */
function inTurn(job: () => Promise<void>): Promise<void> {
  return (work = work.then(job).catch(console.error));
}

async function putAway(topics: readonly string[]): Promise<void> {
  if (!showing) return;
  const { battle, element } = showing;
  element.remove();
  showing = undefined;
  await markShown(battle, topics);
}

async function showTip(combat: CombatDoc, tip: string): Promise<void> {
  const view = { tip, title: t(`Lesson.${tip}.title`), text: t(`Lesson.${tip}.text`) };
  document.body.insertAdjacentHTML("beforeend", await renderView("welcome/tip", view));
  const element = document.body.lastElementChild!;
  if (framed !== combat.id) void sidebarAtRest().then(frameTable);
  framed = combat.id!;
  showing = { battle: combat.id!, tip, element };
  for (const [button, topics] of Object.entries({ dismiss: [tip], silence: TIPS })) {
    element.querySelector(`[data-${button}]`)!.addEventListener("click", () => {
      void inTurn(() => putAway(topics));
      void guide(combat);
    });
  }
}

async function update(combat: CombatDoc | undefined): Promise<void> {
  const scene = combat && game.combats!.has(combat.id!) ? sceneOf(combat) : undefined;
  const state = scene && stateOf(combat!);
  const tips = state && planOf(scene)!.teaches ? tipsFor(state) : [];
  if (showing && (showing.battle !== combat?.id || !tips.includes(showing.tip))) {
    await putAway([showing.tip]);
  }
  if (!combat || !scene || !state) return;

  const shown = topicsShown(combat.id!);
  const joinsLate = !game.user!.isGM && sidesOf(combat).length > 0 && !state.battle.result;
  if (!shown.includes("briefing") && (state.battle.step === "deployment" || joinsLate)) {
    ui.combat?.activate();
    ui.sidebar?.expand();
    await Promise.all([markShown(combat.id!, ["briefing"]), showBriefing(scene)]);
  }
  const next = tips.find((tip) => !shown.includes(tip));
  if (!next || next === showing?.tip) return;
  showing?.element.remove();
  await showTip(combat, next);
}

/** Gives each user a scenario's briefing once, and its tips as their occasions first come. */
export async function guide(combat: CombatDoc | undefined): Promise<void> {
  await inTurn(() => update(combat));
}
