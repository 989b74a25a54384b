/** Publishes the window, sidebar and canvas classes, before the system's module loads. */
export function installInterface(): void {}

/** Draws the page and the active scene. */
export async function startInterface(): Promise<void> {}

export function createSheet(_document: object): object | null {
  return null;
}

export function placeableFor(_document: object): object | null {
  return null;
}

export async function renderMessage(_message: object): Promise<HTMLElement> {
  return document.createElement("li");
}
