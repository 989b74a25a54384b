import { getDragEventData } from "../applications/ux/drag-data.ts";
import type { Actor } from "../documents/actor.ts";
import { fromUuid } from "../documents/uuid.ts";
import { game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { canvas } from "./canvas.ts";
import { cancelDrag, listenForDoubleClicks } from "./gestures.ts";
import { cancelSketch, listenToStage, sketch } from "./stage-tools.ts";

const ZOOM_STEP = 1.1;
const RIGHT_BUTTON = 2;

function turnControlled(step: number): void {
  for (const { document } of canvas.tokens.controlled) {
    const rotation = Math.round((document._source.rotation as number) / step + 1) * step;
    void document.update({ rotation: (rotation + 360) % 360 });
  }
}

/** The wheel zooms on the pointer; with Shift or Control it turns the selected tokens. */
function onWheel(event: WheelEvent): void {
  event.preventDefault();
  const direction = Math.sign(event.deltaY || event.deltaX);
  if (!canvas.ready || direction === 0) return;
  if ((event.shiftKey || event.ctrlKey) && canvas.tokens.controlled.length > 0) {
    return turnControlled(direction * (event.shiftKey ? 45 : 15));
  }
  const { x, y } = canvas.canvasCoordinatesFromClient(event);
  const scale = canvas.allowedScale(canvas.stage.scale.x * ZOOM_STEP ** -direction);
  canvas.pan({
    x: x - (event.x - innerWidth / 2) / scale,
    y: y - (event.y - innerHeight / 2) / scale,
    scale,
  });
}

function panWithRightButton(press: PointerEvent): void {
  (document.activeElement as HTMLElement | null)?.blur();
  if (press.button !== RIGHT_BUTTON || cancelSketch()) return;
  const { x, y } = canvas.stage.pivot;
  const drag = new AbortController();
  const follow = (event: PointerEvent): void => {
    const scale = canvas.stage.scale.x;
    canvas.pan({ x: x - (event.x - press.x) / scale, y: y - (event.y - press.y) / scale });
  };
  window.addEventListener("pointermove", follow, drag);
  window.addEventListener("pointerup", () => drag.abort(), drag);
}

async function dropActor(event: DragEvent): Promise<void> {
  event.preventDefault();
  const data = { ...getDragEventData(event), ...canvas.canvasCoordinatesFromClient(event) };
  const { scene } = canvas;
  if (!scene || !Hooks.call("dropCanvasData", canvas, data, event)) return;
  if (data.type !== "Actor" || !data.uuid || !canvas.dimensions!.rect.contains(data.x, data.y)) {
    return;
  }
  const dropped = (await fromUuid(data.uuid)) as Actor | null;
  if (!dropped) return;
  const pack = game.packs.get(dropped.pack);
  const actor = pack
    ? ((await game.actors.importFromCompendium(pack, dropped.id)) as Actor)
    : dropped;
  const token = await actor.getTokenDocument({ hidden: event.altKey });
  const half = scene.grid.size / 2;
  const corner = { x: data.x - token.width * half, y: data.y - token.height * half };
  await scene.createEmbeddedDocuments("Token", [
    { ...token.toObject(), ...canvas.snap(corner, event.shiftKey) },
  ]);
}

export function listenToBoard(): void {
  const board = canvas.app.view;
  canvas.stage.addChild(sketch);
  listenToStage(canvas.stage);
  listenForDoubleClicks(board);
  const track = (event: PointerEvent): unknown =>
    canvas.mousePosition.copyFrom(canvas.canvasCoordinatesFromClient(event));
  window.addEventListener("pointermove", track, { capture: true });
  window.addEventListener("resize", () => canvas.pan());
  board.addEventListener("wheel", onWheel, { passive: false });
  board.addEventListener("pointerdown", panWithRightButton);
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    cancelDrag();
  });
  board.addEventListener("dragover", (event) => event.preventDefault());
  board.addEventListener("drop", dropActor);
}
