import type { Page } from "playwright-core";

export interface Point {
  x: number;
  y: number;
}

/** Where a point of the scene, in its pixels, is in the window. */
function onScreen(page: Page, point: Point): Promise<Point> {
  return page.evaluate((point) => {
    const { x, y } = canvas!.stage!.toGlobal(point);
    return { x, y };
  }, point);
}

export function tokenCentre(page: Page, nameOrId: string): Promise<Point> {
  return page.evaluate((key) => {
    const { tokens } = canvas!.scene!;
    const token = tokens.get(key) ?? tokens.getName(key);
    if (!token) throw new Error(`The scene has no token "${key}".`);
    const { x, y } = token.getCenterPoint(token._source);
    return { x, y };
  }, nameOrId);
}

export async function hoverAt(page: Page, point: Point): Promise<void> {
  const { x, y } = await onScreen(page, point);
  await page.mouse.move(x, y, { steps: 2 });
}

export async function clickAt(
  page: Page,
  point: Point,
  options?: Parameters<Page["mouse"]["click"]>[2],
): Promise<void> {
  await hoverAt(page, point);
  const { x, y } = await onScreen(page, point);
  await page.mouse.click(x, y, options);
}

/** `beforeDrop` runs with the button still down, to look at a preview. */
export async function dragBetween(
  page: Page,
  from: Point,
  to: Point,
  beforeDrop?: () => Promise<unknown>,
): Promise<void> {
  await hoverAt(page, from);
  await page.mouse.down();
  const { x, y } = await onScreen(page, to);
  await page.mouse.move(x, y, { steps: 4 });
  await beforeDrop?.();
  await page.mouse.up();
}
