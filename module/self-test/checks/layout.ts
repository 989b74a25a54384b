import { frameTable, isInView } from "../../canvas/camera.ts";
import { sidebarAtRest } from "../../canvas/free-space.ts";
import { screenPoint } from "../../canvas/layers.ts";
import { tokenPlacement } from "../../orders/placement.ts";
import { updateEdit } from "../../orders/queue/edits.ts";
import { writeEdits } from "../../orders/queue/writes.ts";
import { scaleOf } from "../../orders/scale.ts";
import { demand, near, same, until, type Check } from "../check.ts";
import { CASTER, OURS, placeable, unitIn } from "../test-scene.ts";
import type { Trial } from "../trial.ts";

const PARTS = ["scene-controls", "players", "hotbar", "chat-notifications", "sidebar"];

/** The move of `token.glide` would take 3 s at Foundry's own speed. */
const LONGEST_GLIDE_MS = 2000;

function overlap(one: Element, other: Element): boolean {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export const LAYOUT_CHECKS: Check[] = [
  {
    id: "layout.parts",
    run(): void {
      const missing = [...PARTS, "interface", "ui-top"].filter(
        (id) => !document.getElementById(id),
      );
      same("what the page lacks", missing, []);
    },
  },
  {
    id: "layout.frame",
    needs: "tracker.render",
    async run(trial: Trial): Promise<void> {
      await sidebarAtRest();
      frameTable();
      const { width, depth } = scaleOf(trial.scene).table;
      const corners = [
        { x: 0.1, y: 0.1 },
        { x: width - 0.1, y: depth - 0.1 },
      ];
      demand(corners.every(isInView), "the whole table in the free space");
    },
  },
  {
    id: "bar.clear",
    needs: "tracker.render",
    async run(trial: Trial): Promise<void> {
      placeable(trial, OURS).control();
      const bar = `#maztica-order-bar [data-selected="${OURS}"]`;
      const panel = await until(() => document.querySelector(bar), "the order bar");
      const parts = PARTS.flatMap((id) => document.getElementById(id) ?? []);
      const covered = parts.filter((part) => overlap(panel, part)).map(({ id }) => id);
      same(`what it overlaps at ${innerWidth}×${innerHeight}`, covered, []);
    },
  },
  {
    id: "token.alone",
    needs: "canvas.view",
    run(trial: Trial): void {
      for (const id of [OURS, CASTER]) placeable(trial, id).control({ releaseOthers: false });
      placeable(trial, OURS).control({ releaseOthers: true });
      same(
        "the selection",
        canvas!.tokens!.controlled.map(({ id }) => id),
        [OURS],
      );
    },
  },
  {
    id: "token.glide",
    needs: "layout.frame",
    async run(trial: Trial): Promise<void> {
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
    },
  },
  {
    id: "canvas.press",
    run(): void {
      const { MouseInteractionManager } = foundry.canvas.interaction;
      demand("longPressTimeout" in MouseInteractionManager, "the timer of a long press");
    },
  },
  {
    id: "core.pause",
    run(trial: Trial): void {
      const was = game.paused!;
      const heard: boolean[] = [];
      trial.listen("pauseGame", () => heard.push(game.paused!));
      // Neither is broadcast, so the players notice nothing.
      for (const paused of [!was, was]) game.togglePause!(paused, { broadcast: false });
      same("the pauses heard of", heard, [!was, was]);
    },
  },
];
