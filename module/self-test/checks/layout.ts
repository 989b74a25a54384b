import { frameTable, isInView } from "../../canvas/camera.ts";
import { sidebarAtRest } from "../../canvas/free-space.ts";
import { screenPoint } from "../../canvas/layers.ts";
import { tokenPlacement } from "../../orders/placement.ts";
import { updateEdit } from "../../orders/queue/edits.ts";
import { writeEdits } from "../../orders/queue/writes.ts";
import { scaleOf } from "../../orders/scale.ts";
import { check, demand, near, same, until } from "../check.ts";
import { CASTER, OURS, placeable, unitIn } from "../test-scene.ts";

const PARTS = ["scene-controls", "players", "hotbar", "chat-notifications", "sidebar"];

/** The move of `token.glide` would take 3 s at Foundry's own speed. */
const LONGEST_GLIDE_MS = 2000;

function overlap(one: Element, other: Element): boolean {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export const LAYOUT_CHECKS = [
  check("layout.parts", null, () => {
    const missing = [...PARTS, "interface"].filter((id) => !document.getElementById(id));
    same("what the page lacks", missing, []);
  }),
  check("layout.frame", "tracker.render", async (trial) => {
    await sidebarAtRest();
    frameTable();
    const { width, depth } = scaleOf(trial.scene).table;
    const corners = [
      { x: 0.1, y: 0.1 },
      { x: width - 0.1, y: depth - 0.1 },
    ];
    demand(corners.every(isInView), "the whole table in the free space");
  }),
  check("bar.clear", "tracker.render", async (trial) => {
    placeable(trial, OURS).control();
    const bar = `#maztica-order-bar [data-selected="${OURS}"]`;
    const panel = await until(() => document.querySelector(bar), "the order bar");
    const parts = PARTS.flatMap((id) => document.getElementById(id) ?? []);
    const covered = parts.filter((part) => overlap(panel, part)).map(({ id }) => id);
    same(`what it overlaps at ${innerWidth}×${innerHeight}`, covered, []);
  }),
  check("token.alone", "canvas.view", (trial) => {
    for (const id of [OURS, CASTER]) placeable(trial, id).control({ releaseOthers: false });
    placeable(trial, OURS).control({ releaseOthers: true });
    same(
      "the selection",
      canvas!.tokens!.controlled.map(({ id }) => id),
      [OURS],
    );
  }),
  check("token.glide", "layout.frame", async (trial) => {
    const [token, unit] = [placeable(trial, CASTER), unitIn(trial, CASTER)];
    const moveTo = async (x: number): Promise<void> => {
      await writeEdits([updateEdit(token.document, tokenPlacement(trial.scene, { ...unit, x }))]);
      await until(() => Math.abs(token.x - token.document._source.x!) < 1, "the token to arrive");
    };
    trial.afterwards(frameTable);
    trial.afterwards(() => moveTo(unit.x));
    token.control();
    await canvas!.animatePan({ ...scaleOf(trial.scene).toPixels(unit), scale: 2 });
    const [before, started] = [screenPoint(unit).x, performance.now()];
    await moveTo(unit.x - 18);
    const took = Math.round(performance.now() - started);
    demand(took < LONGEST_GLIDE_MS, `a short glide, not one of ${took} ms`);
    near("the camera, after a move out of view,", screenPoint(unit).x, before, 1);
  }),
  check("canvas.press", null, () => {
    const { MouseInteractionManager } = foundry.canvas.interaction;
    demand("longPressTimeout" in MouseInteractionManager, "the timer of a long press");
  }),
  check("core.pause", null, (trial) => {
    const was = game.paused!;
    const heard: boolean[] = [];
    trial.listen("pauseGame", () => heard.push(game.paused!));
    // Neither is broadcast, so the players notice nothing.
    for (const paused of [!was, was]) game.togglePause!(paused, { broadcast: false });
    same("the pauses heard of", heard, [!was, was]);
  }),
];
