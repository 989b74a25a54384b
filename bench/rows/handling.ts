import { setTimeout as pause } from "node:timers/promises";
import type { Point } from "../../module/rules/geometry/point.ts";
import { battleState, PIXELS_PER_INCH } from "../../test/browser/support/battle.ts";
import { openBattle, type BattleTab } from "../battle-tab.ts";
import { figure, percentile, spreadOf, type Finding } from "../finding.ts";
import { holdFrames } from "../held-frames.ts";
import { largeBattle } from "../inputs/large-battle.ts";
import { costOfMeasuring, threadTimer } from "../thread-timer.ts";

const FRAMES = 25;
const DOUBLE_CLICK_MS = 300;
/** Pixels of the screen to an inch of the table, and the place of the unit in hand. */
const ZOOM = 14;
const GRIP = { x: 350, y: 420 };

function openMovement(): Promise<BattleTab> {
  return openBattle(largeBattle(200, 1519), { step: "firstMove" });
}

function viewOn({ x, y }: Point) {
  return {
    x: x * PIXELS_PER_INCH,
    y: y * PIXELS_PER_INCH,
    scale: ZOOM / PIXELS_PER_INCH,
    grip: GRIP,
  };
}

/** Runs in the tab: pans so that a place on the table lies under the grip. */
function bringUnderGrip({ x, y, scale, grip }): void {
  const [east, south] = [innerWidth / 2 - grip.x, innerHeight / 2 - grip.y];
  canvas.pan({ x: x + east / scale, y: y + south / scale, scale });
}

export async function drag(): Promise<Finding[]> {
  const { table, gm } = await openMovement();
  const workFor = await threadTimer(gm, await holdFrames(gm));
  const measuring = await costOfMeasuring(gm);
  const { units } = await battleState(gm);
  const [frames, selections]: number[][] = [[], []];
  const own = units.filter(({ side }) => side === "a");
  for (const unit of own.filter((_, at) => at % 5 === 0)) {
    await workFor(() => gm.evaluate(bringUnderGrip, viewOn(unit)));
    await workFor(() => gm.mouse.move(GRIP.x, GRIP.y));
    // `mouse.click` would move onto the unit once more, inside the timing.
    const click = (): Promise<void> => gm.mouse.down().then(() => gm.mouse.up());
    selections.push((await workFor(click)).all - measuring);
    await gm.locator(`#maztica-order-bar [data-selected="${unit.id}"]`).waitFor();
    await table.settle();

    await pause(DOUBLE_CLICK_MS);
    await gm.mouse.down();
    for (let frame = 1; frame <= FRAMES; frame++) {
      // A weaving path, into terrain, friends and enemies, and past the unit's reach.
      const [east, north] = [5 * Math.sin(frame / 3), 1 + (14 * frame) / FRAMES];
      const move = (): Promise<void> => gm.mouse.move(GRIP.x + east * ZOOM, GRIP.y - north * ZOOM);
      frames.push((await workFor(move)).script);
    }
    await gm.locator("#maztica-tip").waitFor();
    await gm.mouse.click(GRIP.x, GRIP.y, { button: "right" });
    await gm.mouse.up();
  }
  return [
    {
      what: "A drag preview at 200 units: script in a frame",
      measured: spreadOf(frames),
      target: { text: "under 8 ms", met: percentile(frames, 95) < 8 },
    },
    {
      what: "Selecting a unit, with its reach and order bar",
      measured: spreadOf(selections),
      target: { text: "under 16 ms", met: percentile(selections, 95) < 16 },
    },
    { what: "Of those, the first", measured: `${figure(selections[0])} ms` },
  ];
}

export async function line(): Promise<Finding[]> {
  const { gm } = await openMovement();
  const workFor = await threadTimer(gm, await holdFrames(gm));
  const own = (await battleState(gm)).units.filter(({ side }) => side === "a");
  await workFor(() => gm.evaluate(bringUnderGrip, viewOn(own[0])));
  await gm.evaluate(
    (ids) => ids.forEach((id) => canvas.tokens.get(id).control({ releaseOthers: false })),
    own.map(({ id }) => id),
  );
  await workFor(() => gm.mouse.move(GRIP.x, GRIP.y));
  await gm.mouse.down();
  const frames: number[] = [];
  for (let frame = 1; frame <= FRAMES; frame++) {
    frames.push((await workFor(() => gm.mouse.move(GRIP.x, GRIP.y - 8 - 3 * frame))).script);
  }
  await gm.locator("#maztica-tip", { hasText: "Advance in line" }).waitFor();
  return [
    {
      what: `Dragging ${own.length} units as a line: script in a frame`,
      measured: spreadOf(frames),
    },
  ];
}

export async function sheet(): Promise<Finding[]> {
  const { gm, workFor } = await openMovement();
  const { units } = await battleState(gm);
  const openings: number[] = [];
  for (const { id } of units.filter((_, at) => at % 7 === 0)) {
    const app = await gm.evaluateHandle((id) => canvas.scene.tokens.get(id).actor.sheet, id);
    const open = (): Promise<void> =>
      app.evaluate(async (app) => void (await app.render({ force: true })));
    openings.push((await workFor(open)).all);
    await workFor(() => app.evaluate(async (app) => void (await app.close({ animate: false }))));
  }
  const [first, ...later] = openings;
  return [
    {
      what: "Opening a sheet at 200 units",
      measured: spreadOf(later),
      target: { text: "under 50 ms", met: percentile(later, 95) < 50 },
    },
    { what: "The first sheet, which compiles its templates", measured: `${figure(first)} ms` },
  ];
}
