import type { DrawnBody } from "../../rules/unit/bodies.ts";
import { oval } from "../drawing/brush.ts";
import { GOLD, OBSIDIAN, PAPER } from "../drawing/palette.ts";
import { both, dots, STEEL, WOOD, type Layer } from "./layers-of-paint.ts";
import type { UprightBody } from "./upright-art.ts";

const TIMBER = "#a9744a";

function fourLegs(coat: string): Layer[] {
  const paws = oval(-17, 22, 6, 11) + oval(17, 17, 6, 11) + oval(-17, -17, 6, 10);
  return [
    ["M-3-26q-4-16 16-20l2 6q-12 2-10 14z", coat],
    [paws + oval(17, -21, 6, 10) + oval(0, -2, 16, 29), coat],
    [oval(-11, 24, 5) + oval(11, 24, 5) + oval(0, 32, 12, 13), coat],
  ];
}

function crewman(x: number, y: number, size: number): Layer[] {
  return [
    [oval(x, y, 2 * size, size), PAPER],
    [oval(x, y + 1, size * 0.9), "#c98a55"],
  ];
}

const CREW = [...crewman(-31, -35, 6), ...crewman(31, -35, 6)];

/** These are drawn for a base twice as deep as it is wide. */
export const LONG_BODIES: readonly DrawnBody[] = ["boat", "reptile"];

/** All that does not walk upright, from the ground up. */
export const CREATURES: Record<Exclude<DrawnBody, UprightBody>, Layer[]> = {
  hound: fourLegs("#cfc3b0"),
  jaguar: [
    ...fourLegs("#f0b545"),
    dots(OBSIDIAN, 3.4, [-6, -21], [6, -14], [-6, -7], [6, 0], [-6, 7], [6, 14]),
  ],
  beast: [
    both(oval(24, 20, 9, 13) + oval(24, -26, 9, 12), "#7d5738"),
    [oval(0, -8, 27, 35), "#a87a50"],
    both(oval(13, 19, 6), "#7d5738"),
    [oval(0, 28, 15, 14), "#a87a50"],
    [oval(0, 38, 7), "#e0c39a"],
  ],
  eagle: [
    both("M0 14L30 24 47 6 38 5 43-6 32-3 33-14 22-7 9-10 15-36 0-41z", "#d9b98c"),
    ["M-6 30L0 45 6 30z", GOLD],
    [oval(0, -4, 10, 24), "#7a5230"],
    [oval(0, 23, 9, 11), "#ffffff"],
  ],
  dragon: [
    both("M5 10L28 27 47 2Q38 2 40-14Q30-8 27-22Q18-10 5-14z", "#f2b84b"),
    both("M5 10L28 27 47 2 28 22 27-20 25 21 6 6z", "#3f9d62"),
    [
      "M-6-16Q-9-40 12-42l-1-5 14 7-14 5 1-3Q0-36 6-16Q12 0 4 18L4 30h-8L-4 18Q-12 0-6-16z",
      "#57c27d",
    ],
    both("M3 31L11 21 8 34z", PAPER),
    ["M0 27L8 32 4 46h-8L-8 32z", "#57c27d"],
    dots(GOLD, 1.6, [0, -16], [0, -9], [0, -2], [0, 5], [0, 12], [0, 19], [-4, 35], [4, 35]),
  ],
  serpent: [
    [
      "M20-45C-40-44-44-8-4-2C20 2 16 12-6 18L-6 28H8L8 26C44 12 34-12 0-16C-22-20-18-38 20-45z",
      "#57c27d",
    ],
    ["M-1 40v5l-4 3h10l-4-3v-5z", "#ff6b57", "flat"],
    ["M-12 28Q0 18 13 28L5 42H-4z", "#7fdc9b"],
    dots(GOLD, 3, [-14, -32], [-20, -20], [-6, -10], [10, -6], [22, 4], [14, 16]),
    dots(OBSIDIAN, 2, [-5, 31], [6, 31]),
  ],
  reptile: [
    both("M10 22L36 30 40 46 28 38 10 38zM10-28L36-22 40-6 28-14 10-12z", "#6d9a4a"),
    [
      "M10-92Q-2-60 12-36Q28 6 13 44L17 56 8 90H-8L-17 56-13 44Q-28 6-14-36Q-18-70 10-92z",
      "#8dbb5e",
    ],
    dots("#41602c", 4, [-7, -18], [7, -18], [-8, 0], [8, 0], [-8, 18], [8, 18], [-2, -40]),
    dots(GOLD, 4, [-8, 56], [8, 56]),
  ],
  insect: [
    both("M4 6L26 14 36 32 23 19 4 11zM4 0L42-4 42 1 4 5zM4-5L26-14 38-34 29-9 4 0z", "#e08a4a"),
    both("M5 30L15 36 8 47 9 38z", PAPER),
    [oval(0, -26, 14, 19), "#e08a4a"],
    [oval(0, 3, 8, 12), "#e08a4a"],
    [oval(0, 25, 11, 10), "#f0a564"],
  ],
  spider: [
    both("M5 14L22 26 20 46 27 23 7 9zM7 8L34 12 44 30 38 7 7 3z", "#b9a6c9"),
    both("M7 2L34-4 45-18 36 1 7 7zM5-3L26-18 30-42 31-15 8 2z", "#b9a6c9"),
    [oval(0, -18, 18, 22), "#6a5680"],
    [oval(0, 12, 11, 13), "#8a76a0"],
    dots("#ff6b57", 3, [-4, 18], [4, 18], [0, -24], [0, -14]),
  ],
  spirit: [
    ["M-30 14Q-34-16-20-42L-10-26 0-46 10-26 20-42Q34-16 30 14L40 34 20 26H-20L-40 34z", "#cfe6f5"],
    [oval(0, 20, 16), "#f2faff"],
    dots(OBSIDIAN, 3.6, [-6, 24], [6, 24]),
  ],
  tree: [
    both("M14 10L36 22 44 40 34 32 28 44 26 28 8 20z", TIMBER),
    [oval(-20, -16, 20) + oval(20, -16, 20) + oval(-15, 8, 19) + oval(15, 8, 19), "#4f9d4a"],
    [oval(0, -10, 21), "#79c468"],
  ],
  blob: [
    [
      "M0-38Q22-46 28-22Q48-10 34 10Q44 38 14 32Q-2 48-16 30Q-44 34-34 6Q-48-18-24-24Q-20-40 0-38z",
      "#b5d94a",
    ],
    dots("#e4f5a0", 6, [-12, -12], [14, 8], [-8, 16], [12, -18]),
  ],
  boat: [
    both("M14-32L42-50 46-42 16-27zM14 16L42-2 46 6 16 21z", WOOD),
    ["M0-94Q44-20 22 48Q14 76 0 95Q-14 76-22 48Q-44-20 0-94z", "#c98f54"],
    ["M0-72Q30-16 15 44L0 74-15 44Q-30-16 0-72z", "#6b4526", "flat"],
    ...[-36, 0, 36].flatMap((y) => crewman(0, y, 9)),
  ],
  catapult: [
    both("M24 14h9v24h-9zM24-22h9v22h-9z", "#6b4526"),
    ["M-22-26h8v66h-8zM14-26h8v66h-8zM-22 28h44v8h-44zM-22-12h44v7h-44z", TIMBER],
    ["M-26 10h52v9h-52z", WOOD],
    [`M-4-28h8v58h-8z${oval(0, -32, 12)}`, WOOD],
    [oval(0, -32, 6), "#9aa7b3"],
    ...CREW,
  ],
  ballista: [
    ["M-22-14h44v8h-44zM-7-40h14v72h-14z", TIMBER],
    ["M-44 12L0-26 44 12 0-22z", PAPER],
    ["M-45 10Q0 46 45 10L42 7Q0 30-42 7z", WOOD],
    ["M-2-24h4v56h4L0 47-6 32h4z", STEEL],
    ...CREW,
  ],
};
