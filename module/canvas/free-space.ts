/** A part of the browser's window, in its pixels. */
export interface Space {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const GAP = 8;

/** Pixels kept for the order bar, at the foot of the free space. */
export const BAR_ROOM = 84;

/** Pixels for its longest row of orders. */
const BAR_WIDTH = 700;

/** Nothing, if Foundry or a module has hidden that part of the interface. */
function boxOf(id: string): DOMRect | undefined {
  const box = document.getElementById(id)?.getBoundingClientRect();
  return box?.width ? box : undefined;
}

/** What the scene controls, the sidebar, the hotbar and a scenario's lesson leave of the canvas. */
export function freeSpace(): Space {
  return {
    left: (boxOf("scene-controls")?.right ?? 0) + GAP,
    top: (boxOf("maztica-lesson")?.bottom ?? 0) + GAP,
    right: (boxOf("sidebar")?.left ?? innerWidth) - GAP,
    bottom: (boxOf("hotbar")?.top ?? innerHeight) - GAP,
  };
}

/** The free space, less the column in which cards float over the chat input. */
export function clearSpace(): Space {
  const free = freeSpace();
  const cards = boxOf("chat-notifications");
  return cards ? { ...free, right: Math.min(free.right, cards.left - GAP) } : free;
}

/** Lifts the floating cards while the order bar reaches into their column, or lets them down. */
export function liftCards(isLifted: boolean): void {
  document.getElementById("chat-notifications")?.classList.toggle("mz-over-bar", isLifted);
}

/** The sidebar slides open, and cannot be measured until it has. */
export async function sidebarAtRest(): Promise<void> {
  const animations = document.getElementById("sidebar")?.getAnimations({ subtree: true }) ?? [];
  const slides = animations.filter((animation) => animation instanceof CSSTransition);
  await Promise.allSettled(slides.map(({ finished }) => finished));
}

/**
 * The room of the order bar: the clear space, less the players list where that rises into it. It
 * takes from the floating cards' column what it then lacks, since a second row would hide the table.
 */
function barSpace(): Space {
  const [clear, players] = [clearSpace(), boxOf("players")];
  const left = (players && players.top < clear.bottom ? players.right : 0) + GAP;
  const right = Math.max(clear.right, Math.min(freeSpace().right, left + BAR_WIDTH));
  return { ...clear, left, right };
}

function publish(): void {
  const [free, bar] = [freeSpace(), barSpace()];
  const lengths = {
    "--mz-free-left": free.left,
    "--mz-free-right": innerWidth - free.right,
    "--mz-bar-left": bar.left,
    "--mz-bar-right": innerWidth - bar.right,
    "--mz-bar-bottom": innerHeight - bar.bottom,
  };
  for (const [name, pixels] of Object.entries(lengths)) {
    document.body.style.setProperty(name, `${pixels}px`);
  }
}

/** Tells the style sheets how far Foundry's interface reaches in from each edge. */
export function watchFreeSpace(): void {
  const observer = new ResizeObserver(publish);
  const parts = "#interface, #scene-controls, #sidebar, #hotbar, #players, #chat-notifications";
  for (const part of document.querySelectorAll(parts)) observer.observe(part);
}
