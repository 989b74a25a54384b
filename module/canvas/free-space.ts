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

/** Nothing, if Foundry or a module has hidden that part of the interface. */
function boxOf(id: string): DOMRect | undefined {
  const box = document.getElementById(id)?.getBoundingClientRect();
  return box?.width ? box : undefined;
}

/** What the scene controls, the sidebar and the hotbar leave of the canvas. */
export function freeSpace(): Space {
  return {
    left: (boxOf("scene-controls")?.right ?? 0) + GAP,
    top: GAP,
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

/** The sidebar slides open, and cannot be measured until it has. */
export async function sidebarAtRest(): Promise<void> {
  const animations = document.getElementById("sidebar")?.getAnimations({ subtree: true }) ?? [];
  const slides = animations.filter((animation) => animation instanceof CSSTransition);
  await Promise.allSettled(slides.map(({ finished }) => finished));
}

function publish(): void {
  const { right, bottom } = clearSpace();
  const [top, players] = [boxOf("ui-top"), boxOf("players")];
  const lengths = {
    "--mz-clear-right": innerWidth - right,
    "--mz-clear-bottom": innerHeight - bottom,
    "--mz-clear-left": (players && players.top < bottom ? players.right : 0) + GAP,
    "--mz-top-covered": Math.max(0, (top?.right ?? 0) - right),
  };
  for (const [name, pixels] of Object.entries(lengths)) {
    document.body.style.setProperty(name, `${pixels}px`);
  }
}

/** Tells the style sheets how far Foundry's interface reaches in from each edge. */
export function watchFreeSpace(): void {
  const observer = new ResizeObserver(publish);
  const parts = "#interface, #sidebar, #hotbar, #players, #chat-notifications";
  for (const part of document.querySelectorAll(parts)) observer.observe(part);
}
