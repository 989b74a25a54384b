import type { Page } from "playwright-core";

/** Without a GPU each frame is dear, so a tab that paints can wait until its pixels are read. */
export async function holdPaint(page: Page): Promise<void> {
  if (process.env.SCREENSHOTS) return;
  await page.evaluate(() => {
    const { gl } = canvas.app.renderer;
    gl.drawElements = gl.clear = () => {};
  });
}

/** Paints a tab that `holdPaint` has held, for as long as `look` takes. */
export async function whilePainted<Seen>(page: Page, look: () => Promise<Seen>): Promise<Seen> {
  await page.evaluate(() => {
    const { gl } = canvas.app.renderer;
    delete gl.drawElements;
    delete gl.clear;
    canvas.app.render();
  });
  const seen = await look();
  await holdPaint(page);
  return seen;
}
