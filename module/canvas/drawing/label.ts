import type { Point } from "../../rules/geometry/point.ts";
import type { Size } from "../../rules/geometry/rect.ts";
import { markPath, newBrush, textureOf, type Brush } from "./brush.ts";
import { BLOOD, GOLD, JADE, OBSIDIAN, PAPER, type Livery } from "./palette.ts";
import { DOTS } from "./dots.ts";
import { setDown } from "./pen.ts";
import { SIGNS, type Sign } from "./signs.ts";
import { labels, TEXT_INCHES, textInches } from "./text-zoom.ts";
import { TexturePool } from "./texture-pool.ts";

export interface Chip {
  text: string;
  color?: string;
  /** Without one, a smoky ground that lets the map through. */
  ground?: string;
  livery?: Livery;
  /** Drawn in place of the text. */
  sign?: Sign;
  /** The share, from 0 to 1, that a bar under the text shows. */
  gauge?: number;
}

const FONT_SIZE = 26;
const FONT = `600 ${FONT_SIZE}px Signika, "Noto Sans", "Noto Sans CJK SC", sans-serif`;
const ROW = 36;
const PAD = 8;
const MARK = 24;
const GAP = 3;
const GAUGE = { height: 9, leastWidth: 52 };

let ruler: Brush | undefined;

function widthOf({ text, livery, sign, gauge }: Chip): number {
  if (sign) return ROW - 4;
  ruler ??= Object.assign(newBrush(1, 1), { font: FONT });
  const width = ruler.measureText(text).width + 2 * PAD + (livery ? MARK : 0);
  return gauge === undefined ? width : Math.max(width, GAUGE.leastWidth);
}

/** Paints the chip's ground, and leaves its shape as the brush's path. */
function paintGround(brush: Brush, chip: Chip, width: number): void {
  brush.fillStyle = chip.ground ?? `${OBSIDIAN}a6`;
  brush.beginPath();
  brush.roundRect(1, 1, width - 2, ROW - 2, 8);
  brush.fill();
  Object.assign(brush, { strokeStyle: `${OBSIDIAN}b0`, lineWidth: 2 }).stroke();
}

function paintGauge(brush: Brush, share: number, width: number): void {
  brush.clip();
  brush.fillStyle = OBSIDIAN;
  brush.fillRect(0, ROW - GAUGE.height - 1, width, ROW);
  brush.fillStyle = share > 0.75 ? JADE : share > 0.5 ? GOLD : BLOOD;
  brush.fillRect(0, ROW - GAUGE.height, width * share, ROW);
}

function paintChip(brush: Brush, chip: Chip, x: number, y: number): void {
  const { livery, sign, gauge } = chip;
  const width = widthOf(chip);
  const middle = gauge === undefined ? ROW / 2 : (ROW - GAUGE.height) / 2 + 1;
  brush.save();
  brush.translate(x, y);
  paintGround(brush, chip, width);
  if (gauge !== undefined) paintGauge(brush, gauge, width);
  if (livery) {
    brush.fillStyle = livery.bright;
    brush.fill(new Path2D(markPath(livery.mark, PAD + 8, middle, 10)));
  }
  brush.fillStyle = chip.color ?? PAPER;
  if (sign) {
    brush.translate(width / 2 - 12, middle - 12);
    brush.fill(new Path2D(SIGNS[sign]), "evenodd");
  } else brush.fillText(chip.text, (width + (livery ? MARK : 0)) / 2, middle + 1);
  brush.restore();
}

function paintRows(rows: readonly Chip[][]): PIXI.Texture {
  const widths = rows.map((row) => row.reduce((sum, chip) => sum + widthOf(chip) + GAP, -GAP));
  const width = Math.max(...widths);
  const brush = newBrush(width, rows.length * (ROW + GAP) - GAP);
  Object.assign(brush, { font: FONT, textBaseline: "middle", textAlign: "center" });
  rows.forEach((row, index) => {
    let x = (width - widths[index]) / 2;
    for (const chip of row) {
      paintChip(brush, chip, x, index * (ROW + GAP));
      x += widthOf(chip) + GAP;
    }
  });
  return textureOf(brush);
}

/** Many banners read alike, and each selection shows the same captions again. */
const textures = new TexturePool();

/** Rows of words in one sprite, which stays readable at any zoom. */
export class Label extends PIXI.Sprite {
  #written = "";
  /** For the name of a piece of ground: in battle it shows only while such a point is pointed at. */
  names?: (point: Point) => boolean;
  /** It marks an objective, so units' banners keep off it. */
  isGoal = false;
  /** Where it goes if its own place is taken. */
  orAt?: Point;

  constructor(rows: readonly Chip[][] = []) {
    super();
    this.anchor.set(0.5);
    this.fitZoom();
    this.write(rows);
    labels.add(this);
  }

  fitZoom(): void {
    this.scale.set((textInches * DOTS) / FONT_SIZE);
  }

  write(rows: readonly Chip[][]): void {
    const written = rows.length ? JSON.stringify(rows) : "";
    if (written === this.#written) return;
    this.texture = written ? textures.take(written, () => paintRows(rows)) : PIXI.Texture.EMPTY;
    if (this.#written) textures.release(this.#written);
    this.#written = written;
  }

  /** The inches that it covers just now; nothing while it is blank. */
  get size(): Size | undefined {
    if (!this.#written) return undefined;
    const [width, depth] = [this.width / DOTS, this.height / DOTS];
    return this.angle % 180 ? { width: depth, depth: width } : { width, depth };
  }

  /** Inches, when the whole table is in view. */
  get greatestWidth(): number {
    return (this.texture.width * TEXT_INCHES.most) / FONT_SIZE;
  }

  override destroy(): void {
    labels.delete(this);
    this.write([]);
    super.destroy();
  }
}

export function addLabel(layer: PIXI.Container, at: Point, ...chips: Chip[]): Label {
  const label = layer.addChild(new Label(chips.map((chip) => [chip])));
  setDown(label, at);
  return label;
}
