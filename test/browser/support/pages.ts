import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "./browser.ts";

/**
 * WebGL that accepts every call and does nothing. PIXI still builds and batches all that it would
 * draw, but no context is emulated, no shader compiled, and no picture rasterised for its upload.
 */
const BLIND_WEBGL = `{
  const answers = {
    getContextAttributes: { stencil: true },
    getInternalformatParameter: [],
    getParameter: 16,
    getShaderParameter: true,
    getShaderPrecisionFormat: { precision: 23 },
  };
  const { prototype } = WebGL2RenderingContext;
  const gl = Object.create(prototype);
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    const method = name.startsWith("create") ? () => ({}) : () => answers[name];
    const member = typeof value === "function" ? method : value;
    Object.defineProperty(gl, name, { value: member, writable: true });
  }
  gl.getProgramParameter = (_, name) => Number(name === gl.LINK_STATUS);
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return type.includes("webgl") ? gl : getContext.call(this, type, options);
  };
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
    if (!this.paints) await page.addInitScript(BLIND_WEBGL);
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
