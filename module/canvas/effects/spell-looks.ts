import type { Stat } from "../../rules/ability/effect.ts";
import { startsAtCaster } from "../../rules/magic/spell-area.ts";
import type { Spell } from "../../rules/magic/spell.ts";
import type { Missile } from "../../rules/unit/profile.ts";
import { BLOOD, GOLD, JADE, MAGIC, OBSIDIAN, PAPER } from "../drawing/palette.ts";
import type { Stamp } from "../drawing/stamps.ts";

export interface Look {
  shape: Stamp;
  colors: [string, string];
  /** Inches across, at a particle's start and end. */
  size: [number, number];
  /** `thrown` leaves the caster. The rest begin where the spell falls. */
  motion: "thrown" | "outward" | "inward" | "rising" | "falling" | "milling";
  bolt?: true;
}

const LOOKS: Record<Spell["effect"], Look> = {
  damage: { shape: "spark", colors: ["#bfeaff", "#ffffff"], size: [0.7, 1.7], motion: "outward" },
  strike: { shape: "spark", colors: [MAGIC, "#ffffff"], size: [1, 1.3], motion: "thrown" },
  boon: { shape: "spark", colors: ["#ff8a1a", "#ffffff"], size: [1.9, 0.8], motion: "rising" },
  hex: { shape: "puff", colors: ["#6d3aa8", "#4b4458"], size: [1.4, 3], motion: "falling" },
  aura: { shape: "ring", colors: [GOLD, PAPER], size: [0.3, 2], motion: "outward" },
  heal: { shape: "plus", colors: [JADE, PAPER], size: [0.9, 0.6], motion: "rising" },
  rally: { shape: "arrowhead", colors: [GOLD, PAPER], size: [1, 0.6], motion: "inward" },
  dispel: { shape: "ring", colors: [PAPER, MAGIC], size: [2.4, 0.2], motion: "inward" },
  terrain: { shape: "leaf", colors: ["#4f9a34", "#b5d95a"], size: [0.3, 1.4], motion: "rising" },
  missileflight: { shape: "leaf", colors: [JADE, "#ff8fc8"], size: [1.2, 0.7], motion: "falling" },
  swamp: { shape: "ring", colors: ["#4fb4e8", "#d6f4ff"], size: [0.3, 2.6], motion: "milling" },
  ambush: { shape: "leaf", colors: ["#4f9a34", "#2c5c22"], size: [1, 1], motion: "inward" },
  pestilence: {
    shape: "ball",
    colors: ["#4a3b2e", "#8a8f3a"],
    size: [0.5, 0.4],
    motion: "milling",
  },
};

const FLAMES = {
  shape: "puff",
  colors: ["#ff5a1a", GOLD],
  size: [1.2, 2.8],
} satisfies Partial<Look>;
const LIGHTNING = { colors: ["#fff7a8", "#ffffff"], bolt: true } satisfies Partial<Look>;

/** A boon, by the first thing that it gives. */
const BOONS: Partial<Record<Stat, Partial<Look>>> = {
  fearless: { shape: "dart", colors: [BLOOD, GOLD], size: [0.7, 1.3], motion: "outward" },
  fly: { shape: "leaf", colors: ["#ffffff", "#8fd0ff"], size: [1.4, 0.8] },
  commandTimes: { shape: "arrowhead", colors: [GOLD, JADE], size: [0.6, 1.2], motion: "outward" },
  armor: { shape: "ring", colors: ["#7f93a8", "#ffffff"], size: [2.2, 0.9], motion: "inward" },
  dice: { shape: "dart", colors: [GOLD, PAPER], size: [1.2, 0.8] },
};

/** A hex, by the fear that it strikes. */
const HEXES: Partial<Record<Spell["fear"], Partial<Look>>> = {
  panic: { shape: "spark", colors: [OBSIDIAN, BLOOD], size: [1, 2.2], motion: "outward" },
  dread: { colors: ["#8fb832", "#c9c24a"], motion: "milling" },
};

const FLIGHTS: Partial<Record<Missile, Partial<Look>>> = {
  spear: { shape: "dart" },
  sling: { shape: "ball", size: [0.7, 0.4] },
};

function variantOf({ effect, effects, fear, missile }: Spell): Partial<Look> | undefined {
  if (effect === "boon") return BOONS[effects[0]?.stat];
  if (effect === "hex") return HEXES[fear];
  return effect === "missileflight" ? FLIGHTS[missile] : undefined;
}

/** From the spell's data alone, so that a GM's own spell has a look too. */
export function lookOf(spell: Spell): Look {
  const isBeam = startsAtCaster(spell);
  const look = {
    ...LOOKS[spell.effect],
    ...variantOf(spell),
    ...(isBeam && { motion: "thrown" as const }),
  };
  if (isBeam && spell.shape === "line" && !spell.innate) return { ...look, ...LIGHTNING };
  return spell.fire ? { ...look, ...FLAMES } : look;
}
