import type { Page } from "playwright-core";
import { xoroshiro128plus } from "pure-rand";

const SEEDED_DRAWS = 20_000;

/** Has the tab draw these numbers first, and then go on as it did before. */
async function drawFirst(page: Page, uniforms: number[]): Promise<void> {
  await page.evaluate((json) => {
    const queue: number[] = JSON.parse(json).reverse();
    const next = CONFIG.Dice.randomUniform;
    CONFIG.Dice.randomUniform = () => queue.pop() ?? next();
  }, JSON.stringify(uniforms));
}

/** Makes the dice of this tab, which should be the one that runs orders, repeatable. */
export function seedDice(page: Page, seed: number): Promise<void> {
  const generator = xoroshiro128plus(seed);
  generator.unsafeJump!();
  const draw = (): number => (generator.unsafeNext() >>> 0) / 2 ** 32;
  return drawFirst(page, Array.from({ length: SEEDED_DRAWS }, draw));
}

/** The next dice show these faces: `scriptDice(gm, { d10: [3, 4] }, { d6: [6] })`. */
export function scriptDice(page: Page, ...groups: Record<`d${number}`, number[]>[]): Promise<void> {
  const uniforms = groups
    .flatMap((group) => Object.entries(group))
    .flatMap(([die, faces]) => faces.map((face) => 1 - (face - 0.5) / Number(die.slice(1))));
  return drawFirst(page, uniforms);
}
