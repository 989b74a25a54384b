import { markPath, newBrush, textureOf, type Brush } from "./brush.ts";
import { OBSIDIAN, PAPER, type Livery } from "./palette.ts";
import { DOTS } from "./pen.ts";

export interface Chip {
  text: string;
  color?: string;
  /** Without one, a smoky ground that lets the map through. */
  ground?: string;
  livery?: Livery;
}

const FONT_SIZE = 26;
const FONT = `600 ${FONT_SIZE}px Signika, "Noto Sans", "Noto Sans CJK SC", sans-serif`;
const ROW = 36;
const PAD = 8;
const MARK = 24;
const GAP = 3;

/** Text keeps this height on the screen, between these heights on the table. */
const SCREEN_PIXELS = 12;
const INCHES = { least: 0.2, most: 0.7 };

const labels = new Set<Label>();
let scale = (INCHES.most * DOTS) / FONT_SIZE;
let ruler: Brush | undefined;

function widthOf({ text, livery }: Chip): number {
  ruler ??= Object.assign(newBrush(1, 1), { font: FONT });
  return ruler.measureText(text).width + 2 * PAD + (livery ? MARK : 0);
}

function paintChip(brush: Brush, chip: Chip, x: number, y: number): void {
  const middle = y + ROW / 2;
  const start = x + PAD + (chip.livery ? MARK : 0);
  brush.fillStyle = chip.ground ?? `${OBSIDIAN}a6`;
  brush.beginPath();
  brush.roundRect(x, y, widthOf(chip), ROW, 9);
  brush.fill();
  if (chip.livery) {
    brush.fillStyle = chip.livery.bright;
    brush.fill(new Path2D(markPath(chip.livery.mark, x + PAD + 8, middle, 10)));
  }
  brush.fillStyle = chip.color ?? PAPER;
  brush.fillText(chip.text, start, middle + 1);
}

function paintRows(rows: readonly Chip[][]): PIXI.Texture {
  const widths = rows.map((row) => row.reduce((sum, chip) => sum + widthOf(chip) + GAP, -GAP));
  const width = Math.max(...widths);
  const brush = newBrush(width, rows.length * (ROW + GAP) - GAP);
  Object.assign(brush, { font: FONT, textBaseline: "middle" });
  rows.forEach((row, index) => {
    let x = (width - widths[index]) / 2;
    for (const chip of row) {
      paintChip(brush, chip, x, index * (ROW + GAP));
      x += widthOf(chip) + GAP;
    }
  });
  return textureOf(brush);
}

/** Rows of words in one sprite, which stays readable at any zoom. */
export class Label extends PIXI.Sprite {
  #written = "";

  constructor(rows: readonly Chip[][] = []) {
    super();
    this.anchor.set(0.5);
    this.scale.set(scale);
    this.write(rows);
    labels.add(this);
  }

  write(rows: readonly Chip[][]): void {
    const written = rows.length ? JSON.stringify(rows) : "";
    if (written === this.#written) return;
    const old = this.#written ? this.texture : null;
    this.texture = written ? paintRows(rows) : PIXI.Texture.EMPTY;
    this.#written = written;
    old?.destroy(true);
  }

  /** Inches, when the whole table is in view. */
  get greatestWidth(): number {
    return (this.texture.width * INCHES.most) / FONT_SIZE;
  }

  override destroy(): void {
    labels.delete(this);
    this.write([]);
    super.destroy();
  }
}

export function zoomLabels(screenPixelsPerInch: number): boolean {
  const inches = Math.min(INCHES.most, Math.max(INCHES.least, SCREEN_PIXELS / screenPixelsPerInch));
  const before = scale;
  scale = (inches * DOTS) / FONT_SIZE;
  if (scale !== before) for (const label of labels) label.scale.set(scale);
  return scale !== before;
}
