import type { Page } from "playwright-core";

/** Runs in the tab. */
function hold(): void {
  const request = requestAnimationFrame.bind(window);
  const waiting: FrameRequestCallback[] = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.drawFrame = () =>
    new Promise((drawn) =>
      request((time) => {
        setTimeout(drawn);
        for (const callback of waiting.splice(0)) callback(time);
      }),
    );
}

/**
 * From now on the canvas draws a frame only when the returned function is called. Otherwise the
 * cost of an order would depend on how many frames of animation happened to pass meanwhile.
 */
export async function holdFrames(page: Page): Promise<() => Promise<void>> {
  await page.evaluate(hold);
  return () => page.evaluate("drawFrame()");
}
