import type { Missile, Weapon } from "../../rules/unit/profile.ts";
import { lineOf, type Unit } from "../../rules/unit/unit.ts";
import { markPath, newBrush, oval, paint, textureOf, type Brush } from "../drawing/brush.ts";
import { GOLD, liveryOf, OBSIDIAN, PAPER, type Livery } from "../drawing/palette.ts";

/** Figures are painted from above, on a base 100 across, facing down the page. */
const BASE = 100;
const PIXELS = 128;

const WOOD = "#e7c78a";
const STEEL = "#dde4ea";
const SKIN = "#c98a55";
const PELT = "#f0b545";

const POLE = "M-31-32h5v60h4l-6.5 19-6.5-19h4z";
const STOCK = "M-19-6h7v52h-7z";

const ARMS: Record<Exclude<Weapon | Missile, "none">, [path: string, color: string] | null> = {
  maca: ["M-31 0h5v12l5 3-3 4 3 4-3 4 3 4-3 4 2 9h-17l2-9-3-4 3-4-3-4 3-4-3-4 5-3z", WOOD],
  club: [`M-31 0h6v30h-6z${oval(-28, 34, 9)}`, WOOD],
  spear: [POLE, WOOD],
  pike: ["M-31-46h5v82l-2.5 13-2.5-13z", WOOD],
  polearm: [`${POLE}M-31 14l-13-4v18l13-4z`, STEEL],
  sword: ["M-31 2h6v7h6v4h-6v26l-3 8-3-8v-26h-6v-4h6z", STEEL],
  lance: ["M-33-30h8l-2 84h-3z", STEEL],
  bow: ["M-36 20q36 42 72 0q-36 28-72 0zM-2 8h4v38h-4z", WOOD],
  sling: [`M-27 4l-9 26 3 1 9-26z${oval(-35, 35, 7)}`, PAPER],
  crossbow: [`${STOCK}M-40 28q24 22 49 0q-24 10-49 0z`, WOOD],
  arquebus: [STOCK, STEEL],
  siege: ["M-9-20h18v66h-18zM-30 18h60v9h-60z", WOOD],
  natural: null,
  other: null,
};

interface Look {
  livery: Livery;
  body: "warrior" | "soldier" | "bones" | "jaguar" | "eagle" | "hound";
  /** The head-dress of a knight in human form. */
  crest: "jaguar" | "eagle" | null;
  arms: keyof typeof ARMS;
  shield: boolean;
  mounted: boolean;
  /** The base's depth over its width. */
  length: number;
}

function bodyOf(unit: Unit): Look["body"] {
  const { knighthood, traits, maztican } = unit.profile;
  if (unit.form === "animal" && knighthood) return knighthood;
  if (traits.includes("undead")) return "bones";
  if (lineOf(unit).weapon === "natural") return "hound";
  return maztican ? "warrior" : "soldier";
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

function paintBeast(brush: Brush, coat: string, spotted: boolean): void {
  paint(brush, "M-3-26q-4-16 16-20l2 6q-12 2-10 14z", coat);
  const paws = [
    oval(-17, 22, 6, 11),
    oval(17, 17, 6, 11),
    oval(-17, -17, 6, 10),
    oval(17, -21, 6, 10),
  ];
  paint(brush, paws.join("") + oval(0, -2, 16, 29), coat);
  paint(brush, oval(-11, 24, 5) + oval(11, 24, 5) + oval(0, 32, 12, 13), coat);
  if (!spotted) return;
  brush.fillStyle = OBSIDIAN;
  for (let spot = 0; spot < 6; spot++) {
    brush.fill(new Path2D(oval(spot % 2 ? 6 : -6, spot * 7 - 21, 3.4)));
  }
}

function paintEagle(brush: Brush): void {
  const wing = "L30 24 47 6 38 5 43-6 32-3 33-14 22-7 9-10 15-36 0-41";
  for (const hand of [1, -1]) {
    brush.save();
    brush.scale(hand, 1);
    paint(brush, `M0 14${wing}z`, "#d9b98c");
    brush.restore();
  }
  paint(brush, "M-6 30L0 45 6 30z", GOLD);
  paint(brush, oval(0, -4, 10, 24), "#7a5230");
  paint(brush, oval(0, 23, 9, 11), "#ffffff");
}

function paintSoldier(brush: Brush, { livery, body, crest, arms, shield }: Look): void {
  const held = ARMS[arms];
  if (held) paint(brush, ...held);
  paint(
    brush,
    oval(0, -2, 31, 16),
    crest === "jaguar" ? PELT : body === "bones" ? "#9aa093" : PAPER,
  );
  if (body === "warrior") {
    const plumes = "M0 0L-22-30-9-24-8-40 0-28 8-40 9-24 22-30z";
    paint(brush, plumes, crest === "eagle" ? "#ffffff" : crest ? GOLD : livery.bright);
  }
  const head = { soldier: STEEL, bones: "#f4f1e4" }[body as string] ?? SKIN;
  paint(brush, oval(0, 1, 13, body === "soldier" ? 17 : 13), crest ? GOLD : head);
  if (!shield) return;
  paint(brush, oval(23, 21, 18), livery.bright);
  brush.fillStyle = livery.deep;
  brush.fill(new Path2D(markPath(livery.mark, 23, 21, 11)));
}

function paintFigure(look: Look): PIXI.Texture {
  const brush = newBrush(PIXELS, PIXELS * look.length);
  brush.translate(PIXELS / 2, (PIXELS * look.length) / 2);
  brush.scale(PIXELS / BASE, PIXELS / BASE);
  paintBase(brush, look);
  Object.assign(brush, { lineWidth: 5, lineJoin: "round", strokeStyle: OBSIDIAN });
  const fit = Math.min(1, look.length);
  brush.scale(fit, fit);
  if (look.mounted) {
    const half = (BASE * Math.max(1, look.length)) / 2;
    paint(
      brush,
      oval(0, -half * 0.72, 6, half * 0.2) + oval(0, -half * 0.1, 24, half * 0.56),
      "#a9744a",
    );
    paint(brush, oval(0, half * 0.6, 11, half * 0.3), "#c08d5e");
  }
  if (look.body === "eagle") paintEagle(brush);
  else if (look.body === "jaguar") paintBeast(brush, PELT, true);
  else if (look.body === "hound") paintBeast(brush, "#cfc3b0", false);
  else paintSoldier(brush, look);
  return textureOf(brush);
}

const textures = new Map<string, PIXI.Texture>();

/** Figures that look alike share one texture, so that thousands are drawn in a few batches. */
export function figureTexture(unit: Unit): PIXI.Texture {
  const { base, traits, knighthood } = unit.profile;
  const { weapon, missile } = lineOf(unit);
  const look: Look = {
    livery: liveryOf(unit.side),
    body: bodyOf(unit),
    crest: knighthood,
    arms: missile === "none" ? weapon : missile,
    shield: (missile === "none" || missile === "spear") && weapon !== "pike",
    mounted: traits.includes("cavalry"),
    length: Math.min(4, Math.max(0.25, base.depth / base.width)),
  };
  const key = JSON.stringify(look);
  if (!textures.has(key)) textures.set(key, paintFigure(look));
  return textures.get(key)!;
}
