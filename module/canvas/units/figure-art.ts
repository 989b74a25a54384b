import { hasQuality } from "../../rules/ability/ability.ts";
import { bodyOf, type DrawnBody } from "../../rules/unit/bodies.ts";
import { lineOf, type Unit } from "../../rules/unit/unit.ts";
import { newBrush, oval, paint, textureOf, type Brush } from "../drawing/brush.ts";
import { liveryOf, OBSIDIAN } from "../drawing/palette.ts";
import { CREATURES, LONG_BODIES } from "./creature-art.ts";
import { paintLayers } from "./layers-of-paint.ts";
import { isUpright, paintUpright, type Kit } from "./upright-art.ts";

/** Figures are painted from above, on a base 100 across, facing down the page. */
const BASE = 100;
const PIXELS = 128;

interface Look extends Kit {
  body: DrawnBody;
  mounted: boolean;
  /** The base's depth over its width. */
  length: number;
  /** A large base is painted finer. */
  pixels: number;
}

function paintBase(brush: Brush, { livery, length }: Look): void {
  const [across, down] = [BASE / 2 - 3, (BASE * length) / 2 - 3];
  const light = brush.createLinearGradient(0, -down, 0, down);
  light.addColorStop(0, livery.deep);
  light.addColorStop(1, livery.main);
  brush.fillStyle = light;
  brush.beginPath();
  brush.roundRect(-across, -down, 2 * across, 2 * down, livery.mark === "disc" ? 44 : 10);
  brush.fill();
}

function paintHorse(brush: Brush, length: number): void {
  const half = (BASE * Math.max(1, length)) / 2;
  const tail = oval(0, -half * 0.72, 6, half * 0.2);
  paint(brush, tail + oval(0, -half * 0.1, 24, half * 0.56), "#a9744a");
  paint(brush, oval(0, half * 0.6, 11, half * 0.3), "#c08d5e");
}

function paintFigure(look: Look): PIXI.Texture {
  const { body, length, pixels } = look;
  const brush = newBrush(pixels, pixels * length);
  brush.translate(pixels / 2, (pixels * length) / 2);
  brush.scale(pixels / BASE, pixels / BASE);
  paintBase(brush, look);
  const lineWidth = (5 * PIXELS) / pixels;
  Object.assign(brush, { lineWidth, lineJoin: "round", strokeStyle: OBSIDIAN });
  const fit = Math.min(1, length);
  brush.scale(fit, fit);
  if (isUpright(body)) {
    if (look.mounted) paintHorse(brush, length);
    paintUpright(brush, body, look);
  } else {
    const drawnLength = LONG_BODIES.includes(body) ? 2 : 1;
    const down = Math.min(Math.max(1, length) / drawnLength, 1.6);
    brush.scale(Math.min(1, 1.4 * down), down);
    paintLayers(brush, CREATURES[body]);
  }
  return textureOf(brush);
}

/** The body of the form that the unit is in. */
export function shownBody({ name, profile, form }: Unit): DrawnBody {
  return (form === "animal" && profile.knighthood) || bodyOf(name, profile);
}

const textures = new Map<string, PIXI.Texture>();

/** Figures that look alike share one texture, so that thousands are drawn in a few batches. */
export function figureTexture(unit: Unit): PIXI.Texture {
  const { base, knighthood } = unit.profile;
  const { weapon, missile } = lineOf(unit);
  const look: Look = {
    livery: liveryOf(unit.side),
    body: shownBody(unit),
    crest: knighthood,
    arms: missile === "none" ? weapon : missile,
    shield: (missile === "none" || missile === "spear") && weapon !== "pike",
    mounted: hasQuality(unit.profile, "mounted"),
    length: Math.min(4, Math.max(0.25, base.depth / base.width)),
    pixels: base.width >= 2 ? 2 * PIXELS : PIXELS,
  };
  const key = JSON.stringify(look);
  if (!textures.has(key)) textures.set(key, paintFigure(look));
  return textures.get(key)!;
}
