import { SmoothGraphics } from "@pixi/graphics-smooth";
import * as PIXI from "pixi.js";

/** How long to watch every frame after a sign of life, and how often to look when idle. */
const WATCH_MS = 250;
const IDLE_MS = 150;
/** The time between the frames of a user who asks for less motion. */
const SLOW_FRAME_MS = 70;
const INPUTS = ["pointermove", "pointerdown", "pointerup", "keydown", "wheel"];

const lessMotion = matchMedia("(prefers-reduced-motion)");
const dueRefreshes = new Set<{ applyRenderFlags(): void }>();
let app: PIXI.Application | undefined;
let watchUntil = 0;
let frameDue = false;
let slowFrame: number | undefined;
let painted = NaN;

const serials = new WeakMap<object, number>();
let lastSerial = 0;

function serialOf(object: object): number {
  let serial = serials.get(object);
  if (!serial) serials.set(object, (serial = ++lastSerial));
  return serial;
}

function mix(seed: number, value: number): number {
  return (Math.imul(seed, 1_000_003) + value) | 0;
}

/** A number that changes whenever anything that PIXI would draw under `node` does. */
function fingerprint(node: PIXI.DisplayObject, seed: number): number {
  if (!node.visible || !node.renderable) return seed;
  seed = mix(mix(seed, serialOf(node)), node.transform["_localID"]);
  seed = mix(mix(seed, node.alpha * 1000), node.zIndex);
  const { cullArea, worldTransform } = node;
  if (node.cullable && cullArea && !app!.screen.intersects(cullArea, worldTransform)) return seed;
  if (node instanceof PIXI.Sprite) {
    if (node instanceof PIXI.Text) node.updateText(true);
    const { texture, anchor } = node;
    seed = mix(mix(seed, serialOf(texture)), texture.baseTexture.dirtyId + texture._updateID);
    seed = mix(seed, node.tintValue + anchor.x * 100 + anchor.y * 1000);
  } else if (node instanceof PIXI.Graphics || node instanceof SmoothGraphics) {
    node.finishPoly();
    seed = mix(mix(seed, Reflect.get(node.geometry, "dirty")), Number(node.tint));
  }
  for (const child of (node.children ?? []) as PIXI.DisplayObject[]) {
    seed = fingerprint(child, seed);
  }
  return seed;
}

function applyRefreshes(): void {
  const due = [...dueRefreshes];
  dueRefreshes.clear();
  for (const object of due) object.applyRenderFlags();
}

function frame(): void {
  frameDue = false;
  const { ticker, stage, renderer } = app!;
  if (ticker.count > 0) {
    watch();
    ticker.update();
  }
  applyRefreshes();
  const current = fingerprint(stage, renderer.width * 4099 + renderer.height);
  if (current !== painted) {
    painted = current;
    renderer.render(stage);
    watch();
  }
  clearTimeout(slowFrame);
  if (performance.now() >= watchUntil) return;
  if (lessMotion.matches) slowFrame = window.setTimeout(frame, SLOW_FRAME_MS);
  else requestFrame();
}

function requestFrame(): void {
  if (frameDue || !app) return;
  frameDue = true;
  requestAnimationFrame(frame);
}

function watch(): void {
  watchUntil = performance.now() + WATCH_MS;
}

export function wake(): void {
  watch();
  requestFrame();
}

export function repaint(): void {
  painted = NaN;
  wake();
}

export function refreshSoon(object: { applyRenderFlags(): void }): void {
  dueRefreshes.add(object);
  wake();
}

/** Brings hit areas up to date, since a click may come before the next frame does. */
function settle(): void {
  const { stage } = app!;
  applyRefreshes();
  const parent = stage.enableTempParent();
  stage.updateTransform();
  stage.disableTempParent(parent);
}

function hasGraphicsCard(): boolean {
  const gl = document.createElement("canvas").getContext("webgl");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = info ? String(gl!.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "";
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return !/swiftshader|llvmpipe|software/i.test(name);
}

/** A PIXI application that draws only when its picture has changed, for machines with no GPU. */
export function createApplication(): PIXI.Application<HTMLCanvasElement> {
  PIXI.Ticker.system.autoStart = false;
  const created = new PIXI.Application<HTMLCanvasElement>({
    width: innerWidth,
    height: innerHeight,
    autoStart: false,
    autoDensity: true,
    resolution: devicePixelRatio,
    antialias: new URL(location.href).searchParams.has("smooth") || hasGraphicsCard(),
    backgroundColor: 0x15171b,
  });
  app = created;
  app.ticker.remove(app.render, app);
  app.renderer.plugins.accessibility.destroy();
  for (const input of INPUTS) {
    window.addEventListener(input, wake, { capture: true, passive: true });
  }
  window.addEventListener("pointerdown", settle, { capture: true });
  window.addEventListener("resize", () => {
    created.renderer.resize(innerWidth, innerHeight);
    repaint();
  });
  setInterval(() => frameDue || frame(), IDLE_MS);
  app.render();
  return created;
}

/**
 * Calls `step` with the share done, from 0 to 1, on each frame; stops early if it answers false.
 * For a user who asks for less motion it takes as long, but goes in one jump at the end.
 */
export function animate(duration: number, step: (done: number) => boolean | void): Promise<void> {
  const start = performance.now();
  const inOneJump = lessMotion.matches;
  return new Promise((resolve) => {
    const tick = (): void => {
      const done = document.hidden ? 1 : Math.min(1, (performance.now() - start) / (duration || 1));
      if (inOneJump && done < 1) return;
      if (step(done) !== false && done < 1) return;
      app!.ticker.remove(tick);
      resolve();
    };
    app!.ticker.add(tick);
    wake();
  });
}
