import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "./browser.ts";

/**
 * Without a GPU, showing a WebGL canvas means copying it every frame, and uploading an SVG means
 * rasterising it. One pixel stands in for each.
 */
const DRAW_OFF_SCREEN = `{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    if (!type.includes("webgl")) return getContext.call(this, type, options);
    this.spare ??= Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
    return getContext.call(this.spare, type, options);
  };
  for (const name of ["texImage2D", "texSubImage2D"]) {
    const upload = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...parts) {
      const small = parts.map((it) => (it instanceof HTMLImageElement ? new ImageData(1, 1) : it));
      return upload.apply(this, small);
    };
  }
}`;

/**
 * A browser and its idle pages. A used page keeps its process, its HTTP cache and its compiled
 * code, and so loads a table far faster than a new one.
 */
export class PagePool {
  #browser?: Promise<Browser>;
  readonly #idle: Page[] = [];
  readonly #reusable = new WeakSet<Page>();

  constructor(readonly paints: boolean) {}

  /** A `fresh` page has empty caches, and serves no later test. */
  async take(fresh: boolean): Promise<Page> {
    const idle = fresh ? undefined : this.#idle.pop();
    if (idle) return idle;
    const page = await (await (this.#browser ??= launchBrowser(this.paints))).newPage();
    if (!this.paints) await page.addInitScript(DRAW_OFF_SCREEN);
    if (!fresh) this.#reusable.add(page);
    return page;
  }

  /** `parking` is an address with no script on the page's own site, which keeps its process. */
  async release(page: Page, parking: string): Promise<void> {
    const isClean = this.#reusable.has(page) && (await reset(page, parking).catch(() => false));
    if (isClean) this.#idle.push(page);
    else await page.close();
  }

  async close(): Promise<void> {
    const browser = this.#browser;
    this.#browser = undefined;
    this.#idle.length = 0;
    await (await browser)?.close();
  }
}

/** Undoes what a test may have done to a page. False if it has a fake clock, which stays. */
async function reset(page: Page, parking: string): Promise<boolean> {
  await page.removeAllListeners(undefined, { behavior: "ignoreErrors" });
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goto(parking);
  for (const key of ["Shift", "Control", "Alt", "Meta"]) await page.keyboard.up(key);
  await page.mouse.up();
  return page.evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
    return !("__pwClock" in globalThis);
  });
}
