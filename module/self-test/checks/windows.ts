import { contentLanguage } from "../../content/packs.ts";
import { SYSTEM_ID } from "../../system.ts";
import { check, demand, same, until } from "../check.ts";
import { change } from "../gestures.ts";
import { ProbeWindow } from "../probe-window.ts";
import type { Window } from "../trial.ts";

/** Foundry draws a tab of the sidebar only once it is shown. */
async function sidebarTab(
  name: "actors" | "compendium" | "journal",
  holding: string,
): Promise<HTMLElement> {
  const tab = ui[name] as unknown as Window & { activate(): void };
  tab.activate();
  await until(
    () => tab.rendered && tab.element.querySelector(holding),
    `${holding} in the ${name} tab`,
  );
  return tab.element;
}

export const WINDOW_CHECKS = [
  check("window.form", null, async (trial) => {
    const probe = new ProbeWindow();
    await trial.show(probe);
    change(probe.input, "changed");
    same("the number of changes heard", probe.counts.changes, 1);
  }),
  check("window.parts", null, async (trial) => {
    const probe = new ProbeWindow();
    await trial.show(probe);
    const first = demand(probe.input, "an inline partial's input");
    first.focus();
    first.dataset.stale = "";
    probe.drawsNothing = true;
    await probe.render();
    demand("stale" in first.dataset, "an empty list of parts to draw none");
    probe.drawsNothing = false;
    await probe.render();
    demand(probe.input === first && !("stale" in first.dataset), "a part to be patched");
    demand(document.activeElement === first, "the focus to stay");
  }),
  check("window.reopen", null, async (trial) => {
    const probe = new ProbeWindow();
    await trial.show(probe);
    demand(
      foundry.applications.instances.get(probe.id) === probe,
      "the window among the instances",
    );
    await probe.close({ animate: false });
    await probe.render({ force: true });
    same("the number of first renders", probe.counts.firstRenders, 2);
  }),
  check("window.confirm", null, async () => {
    for (const action of ["yes", "no"]) {
      const answer = foundry.applications.api.DialogV2.confirm({
        classes: ["maztica", `mz-probe-${action}`],
        window: { title: "MAZTICA.SelfTest.title" },
      });
      const button = `.mz-probe-${action} [data-action=${action}]`;
      (await until(() => document.querySelector<HTMLElement>(button), button)).click();
      same("the answer", await answer, action === "yes");
    }
  }),
  check("window.tooltip", null, async (trial) => {
    const probe = new ProbeWindow();
    await trial.show(probe);
    trial.afterwards(() => game.tooltip!.deactivate());
    const text = "<b>&";
    for (const data of [{ tooltip: foundry.utils.escapeHTML(text) }, { tooltipText: text }]) {
      await probe.render();
      Object.assign(probe.input!.dataset, data);
      game.tooltip!.activate(probe.input!);
      same(
        `the text of ${Object.keys(data)}`,
        document.querySelector("#tooltip")?.textContent,
        text,
      );
    }
  }),
  check("sidebar.actors", null, async () => {
    await sidebarTab("actors", ".header-actions .ball-launch");
  }),
  check("sidebar.journal", null, async () => {
    await sidebarTab("journal", ".header-actions .mz-replay-launch");
  }),
  check("sidebar.packs", null, async () => {
    const tab = await sidebarTab("compendium", ".header-actions .mz-welcome-launch");
    const rows = [
      ...tab.querySelectorAll<HTMLElement>(`:is(li, li *)[data-pack^="${SYSTEM_ID}."]`),
    ];
    const languages = new Set(rows.map(({ dataset }) => dataset.pack!.split("-").at(-1)));
    same("the languages of the listed packs", [...languages], [contentLanguage()]);
  }),
];
