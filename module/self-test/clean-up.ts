import { sidebarAtRest } from "../canvas/free-space.ts";
import { storedValue } from "../orders/documents.ts";
import { listings } from "../orders/log/journal.ts";
import { OWN_WRITE } from "../orders/own-write.ts";
import { cardOf, entriesOf } from "../orders/queue/cards.ts";
import type { Report } from "../orders/report.ts";
import { same } from "./check.ts";
import { MARK_PATH, sideName } from "./trial.ts";

interface Removable {
  id: string | null;
  _source: object;
}

function isThrowaway(document: Removable | null): boolean {
  return !!document && storedValue(document, MARK_PATH) === game.user!.id;
}

/** The queue posts a battle's cards, so they carry no mark of ours. */
function isThrowawayCard(message: MessageDoc): boolean {
  const [entry] = entriesOf(cardOf(message));
  const side = (entry?.data as Partial<Report> | undefined)?.sides?.a;
  return game.scenes!.some((scene) => isThrowaway(scene) && side === sideName(scene, "a"));
}

function isThrowawayLog({ id }: Removable): boolean {
  const scene = listings().find(({ journal }) => journal === id)?.scene;
  return isThrowaway(game.scenes!.get(scene ?? "") ?? null);
}

/** In the order of their removal: a battle, its cards and its log are known by their scene. */
function throwaways(): Record<string, Removable[]> {
  const folders = game.folders!.filter(isThrowaway);
  return {
    Combat: game.combats!.filter(({ scene }) => isThrowaway(scene)),
    ChatMessage: game.messages!.filter((it) => isThrowaway(it) || isThrowawayCard(it)),
    JournalEntry: game.journal!.filter((it) => isThrowaway(it) || isThrowawayLog(it)),
    Scene: game.scenes!.filter(isThrowaway),
    Actor: game.actors!.filter(isThrowaway),
    Item: game.items!.filter(isThrowaway),
    Folder: folders.sort((a, b) => Number(!a.folder) - Number(!b.folder)),
  };
}

/** Removes what this user's self-tests have made, an interrupted one's included. */
export async function removeThrowaways(): Promise<void> {
  for (const [name, documents] of Object.entries(throwaways())) {
    const { documentClass } = CONFIG[name as "Actor"];
    const ids = documents.map(({ id }) => id!);
    // Foundry rearranges a folder's subfolders as it goes, so folders go one at a time.
    for (const batch of name === "Folder" ? ids.map((id) => [id]) : ids.length ? [ids] : []) {
      await documentClass.deleteDocuments(batch, { ...OWN_WRITE } as object).catch(console.error);
    }
  }
  const left = Object.entries(throwaways()).filter(([, documents]) => documents.length);
  same(
    "what is left",
    left.map(([name, { length }]) => `${length} ${name}`),
    [],
  );
}

/** Notes what the user is looking at, and gives the way back to it. */
export function rememberView(): () => Promise<void> {
  const scene = canvas!.ready ? canvas!.scene : null;
  const stage = scene && canvas!.stage!;
  const view = stage && { x: stage.pivot.x, y: stage.pivot.y, scale: stage.scale.x };
  const layer = scene && (canvas!.activeLayer as foundry.canvas.layers.InteractionLayer | null);
  const selected = scene ? canvas!.tokens!.controlled.map(({ document }) => document.id!) : [];
  const targets = [...game.user!.targets].map(({ document }) => document.id!);
  const tab = ui.sidebar!.tabGroups.primary;
  const active = game.combats!.filter((combat) => combat.active);

  return async () => {
    if (scene && !scene.isView) {
      await scene.view();
      // A battle that comes into view is framed once the sidebar is at rest.
      await sidebarAtRest();
      canvas!.pan(view!);
      layer?.activate();
      for (const id of selected) canvas!.tokens!.get(id)?.control({ releaseOthers: false });
      for (const id of targets) canvas!.tokens!.get(id)?.setTarget(true, { releaseOthers: false });
    }
    for (const combat of active) if (!combat.active) await combat.update({ active: true });
    if (tab) ui.sidebar!.changeTab(tab, "primary");
  };
}
