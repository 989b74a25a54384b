import { layers, screenPoint, tablePoint } from "../../canvas/layers.ts";
import { UnitView } from "../../canvas/units/unit-view.ts";
import { emblem } from "../../data/emblems.ts";
import { tokenPlacement } from "../../orders/placement.ts";
import { updateEdit } from "../../orders/queue/edits.ts";
import { writeEdits } from "../../orders/queue/writes.ts";
import { scaleOf } from "../../orders/scale.ts";
import { layoutOf } from "../../rules/unit/footprint.ts";
import { check, demand, near, same, Skip, until } from "../check.ts";
import { OURS, placeable, unitIn } from "../test-scene.ts";

export const CANVAS_CHECKS = [
  check("canvas.view", "scene.create", async (trial) => {
    if (!canvas?.app) throw new Skip("the canvas is switched off");
    await trial.scene.view();
    await until(() => canvas!.ready && layers?.scene === trial.scene, "our layers on the scene");
    demand(layers!.units.parent === canvas.interface, "them in the interface group");
    demand(canvas.interface!.sortableChildren, "that group to sort by zIndex");
    const { zIndex } = canvas.tokens!;
    demand(
      layers!.units.zIndex < zIndex && zIndex < layers!.plates.zIndex,
      `no token layer at ${zIndex}`,
    );
  }),
  check("canvas.pan", "canvas.view", async (trial) => {
    const place = { x: 12, y: 12 };
    await canvas!.animatePan({ ...scaleOf(trial.scene).toPixels(place), scale: 0.6 });
    const view = (canvas!.app!.view as HTMLCanvasElement).getBoundingClientRect();
    const middle = { x: view.x + view.width / 2, y: view.y + view.height / 2 };
    await until(() => Math.abs(screenPoint(place).x - middle.x) < 2, "the place in mid-screen");
    for (const axis of ["x", "y"] as const) {
      near(axis, tablePoint(middle)[axis], place[axis], 0.1);
      near(
        "the pivot",
        scaleOf(trial.scene).toInches(canvas!.stage!.pivot)[axis],
        place[axis],
        0.1,
      );
    }
  }),
  check("canvas.texture", "canvas.view", async () => {
    const texture = await foundry.canvas.loadTexture(emblem("jaguar"));
    demand(texture instanceof PIXI.Texture && texture.valid, "an SVG as a texture");
  }),
  check("canvas.paint", "canvas.view", async () => {
    const { paint } = layers!;
    demand(paint.parent === canvas!.primary, "our paint in the primary group");
    const paper = (): PIXI.Sprite | undefined => paint.children[0] as PIXI.Sprite | undefined;
    await until(() => (paper()?.texture.width ?? 0) > 1, "the painted paper");
  }),
  check("canvas.controls", "canvas.view", async () => {
    canvas!.tokens!.activate();
    await until(() => canvas!.tokens!.active && game.activeTool, "a tool of the token layer");
    await until(() => document.querySelector("#scene-controls [data-tool=manual]"), "our tool");
  }),
  check("token.look", "canvas.view", async (trial) => {
    const token = placeable(trial, OURS);
    const selections: boolean[] = [];
    trial.listen("controlToken", (_token, selected: boolean) => selections.push(selected));
    await new Promise((resolve) => {
      trial.listen("refreshToken", (refreshed: object) => refreshed === token && resolve(null));
      token.control();
    });
    same("the selections heard of", selections, [true]);
    same("a selected token's isVisible", token.isVisible, true);
    const parts = ["mesh", "border", "nameplate", "tooltip", "bars"] as const;
    same(
      "what Foundry still draws",
      parts.filter((part) => token[part]?.renderable),
      [],
    );
    const drawn = layers!.units.children.filter((it) => it instanceof UnitView && it.visible);
    same("the number of units drawn", drawn.length, 3);
  }),
  check("token.hit", "canvas.pan", async (trial) => {
    const [token, unit] = [placeable(trial, OURS), unitIn(trial, OURS)];
    const turnTo = (facing: number): Promise<boolean> =>
      writeEdits([updateEdit(token.document, tokenPlacement(trial.scene, { ...unit, facing }))]);
    trial.afterwards(() => turnTo(unit.facing));
    await turnTo(90);
    // Just inside the end of the unit's front, which now runs from north to south.
    const reach = layoutOf(unit).width / 2 - 0.2;
    const isHit = (east: number, south: number): boolean => {
      const { x, y } = screenPoint({ x: unit.x + east, y: unit.y + south });
      return new PIXI.EventBoundary(canvas!.stage!).hitTest(x, y) === token;
    };
    await until(
      () => isHit(0, reach) && !isHit(reach, 0),
      "the clickable area to turn with the unit",
    );
  }),
];
