import type { Knighthood, Missile, Weapon } from "../../rules/unit/profile.ts";
import { markPath, oval, paint, type Brush } from "../drawing/brush.ts";
import { GOLD, PAPER, type Livery } from "../drawing/palette.ts";
import { both, dots, paintLayers, STEEL, WOOD, type Layer } from "./layers-of-paint.ts";

const SKIN = "#c98a55";
const PELT = "#f0b545";
const BONE = "#f4f1e4";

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
  other: ["M-30 6h4v28l-2 10-2-10z", WOOD],
};

/** One who walks on two legs, and can carry a weapon. */
interface Build {
  /** Half the width of the shoulders. */
  girth: number;
  coat: string;
  head: [radius: number, color: string];
  /** Its size beside a man's, on the same base. */
  scale?: number;
  /** Painted below the shoulders, between them and the head, and over the head. */
  under?: Layer[];
  back?: Layer[];
  over?: Layer[];
}

const fists = (color: string): Layer[] => [
  both(`M26-10L43 0 41 24 27 24z${oval(33, 28, 10)}`, color),
];
const ears = (color: string): Layer => both("M8-5L30-10 11 10z", color);
const tusks = both("M3 14L11 29 11 12z", BONE);
const reaching = (color: string, width: number): Layer[] => [
  both(`M27 0L22 42h${-width}L${25 - width} 0z`, color),
];

const BUILDS = {
  warrior: { girth: 31, coat: PAPER, head: [13, SKIN] },
  soldier: { girth: 31, coat: PAPER, head: [13, STEEL], over: [[oval(0, 1, 13, 17), STEEL]] },
  elf: {
    girth: 27,
    coat: "#6fbf73",
    head: [12, "#f7e08a"],
    under: [["M-24-4L-16-38 0-44 16-38 24-4z", "#3f8f55"]],
    back: [ears("#f3d2ae")],
  },
  dwarf: {
    girth: 37,
    coat: "#b9a58a",
    head: [15, "#9aa7b3"],
    scale: 0.85,
    back: [["M-17 4Q-18 30 0 46Q18 30 17 4z", "#e8742c"]],
    over: [both("M12-3L25-20 22 4z", BONE)],
  },
  halfling: {
    girth: 29,
    coat: SKIN,
    head: [17, "#e0a670"],
    scale: 0.75,
    under: [["M0 0L-34-30-12-24-14-50 0-30 14-50 12-24 34-30z", "#7ed957"]],
  },
  goblin: {
    girth: 27,
    coat: "#8a6a45",
    head: [15, "#c9d14e"],
    scale: 0.7,
    back: [ears("#c9d14e")],
  },
  orc: { girth: 34, coat: "#6b5a4a", head: [15, "#8fc05a"], back: [ears("#8fc05a"), tusks] },
  lizardMan: {
    girth: 29,
    coat: "#5fb58a",
    head: [10, "#8fdcae"],
    under: [["M-10-8Q-10-40 22-46Q4-32 10-8z", "#5fb58a"]],
    over: [[oval(0, 12, 9, 19), "#8fdcae"], dots("#e8742c", 2.6, [0, -2], [0, 6], [0, 14])],
  },
  ogre: {
    girth: 39,
    coat: "#dcb46a",
    head: [15, "#b98a3c"],
    under: [[oval(0, -4, 30, 31), "#8a6a45"], ...fists("#dcb46a")],
    back: [tusks],
    over: [dots("#14171a", 2.6, [-6, 7], [6, 7])],
  },
  troll: {
    girth: 30,
    coat: "#6fa86a",
    head: [13, "#34452f"],
    under: [both("M20-12L45-2 42 24 47 42 39 33 35 46 32 32 24 40 31 20 31 8z", "#8cc783")],
    back: [
      [oval(0, -14, 19, 22), "#6fa86a"],
      ["M-7 8L0 36 7 8z", "#8cc783"],
    ],
  },
  giant: {
    girth: 43,
    coat: "#aeb6bd",
    head: [15, "#f0c9a4"],
    under: [[oval(0, -14, 34, 26), "#7d858c"], ...fists("#f0c9a4")],
    back: [["M-16 4L-13 30 0 38 13 30 16 4z", "#f5e6b8"]],
    over: [["M-15 0a15 15 0 0 1 30 0z", "#f5e6b8"], dots("#14171a", 2.4, [-6, 7], [6, 7])],
  },
  jagre: {
    girth: 42,
    coat: PELT,
    head: [16, PELT],
    under: [["M-4-12Q-8-44 24-44l0 7Q2-36 5-12z", PELT], ...fists(PELT)],
    back: [
      dots("#14171a", 3.4, [-32, -4], [-22, 4], [-22, -10], [32, -4], [22, 4], [22, -10]),
      tusks,
    ],
    over: [both(oval(12, -10, 5), PELT), dots("#14171a", 2.6, [-6, 6], [6, 6], [0, 14])],
  },
  skeleton: {
    girth: 27,
    coat: "#9aa093",
    head: [13, BONE],
    back: [["M-25-9h50v4h-50zM-27 0h54v4h-54z", BONE]],
    over: [dots("#14171a", 3.4, [-5, 6], [5, 6])],
  },
  zombie: { girth: 29, coat: "#77706a", head: [13, "#b4c4a4"], under: reaching("#b4c4a4", 10) },
} satisfies Record<string, Build>;

export type UprightBody = keyof typeof BUILDS;

export function isUpright(body: string): body is UprightBody {
  return body in BUILDS;
}

export interface Kit {
  livery: Livery;
  /** The head-dress of a knight in human form. */
  crest: Knighthood | null;
  arms: keyof typeof ARMS;
  shield: boolean;
}

const PLUMES = "M0 0L-22-30-9-24-8-40 0-28 8-40 9-24 22-30z";

export function paintUpright(brush: Brush, body: UprightBody, kit: Kit): void {
  const { livery, crest, arms, shield } = kit;
  const { girth, coat, head, scale = 1, under = [], back = [], over = [] }: Build = BUILDS[body];
  const held = ARMS[arms];
  const plumes = crest === "eagle" ? "#ffffff" : crest ? GOLD : livery.bright;
  brush.scale(scale, scale);
  paintLayers(brush, [
    ...under,
    ...(held ? [held] : []),
    [oval(0, -2, girth, 16), crest === "jaguar" ? PELT : coat],
    ...(body === "warrior" ? [[PLUMES, plumes] as Layer] : back),
    [oval(0, 1, head[0]), crest ? GOLD : head[1]],
    ...over,
  ]);
  // A brute's fists, and a long beard, say more of it than a shield would.
  if (!shield || girth > 34 || scale < 1 || arms === "natural" || body === "troll") return;
  paint(brush, oval(23, 21, 18), livery.bright);
  brush.fillStyle = livery.deep;
  brush.fill(new Path2D(markPath(livery.mark, 23, 21, 11)));
}
