/** The headings of a stat block, and then the short forms of running text, whose case counts. */
const LABELS = {
  name: ["name"],
  armorClass: ["armou?r class|防御等级", "AC"],
  movement: ["movement rate|movement|move|移动力?|移动速度", "MV|Mv|MOVE|Move"],
  hitDice: ["hit dice|hit die|生命骰", "HD"],
  hitPoints: ["hit points", "hp|HP|Hp"],
  thac0: ["thac[0oø]|零级命中值?", "THAC[0OØ]|Thac[0o]|ThAC0"],
  rate: [
    "(?:no\\.?|number|#) ?(?:of )?attacks|attacks per round|attacks|攻击次数",
    "# ?(?:ATT?|Att?)|NA",
  ],
  damage: [
    "damage ?(?:/|per) ?attacks?|damage|伤害(?:/攻击)?",
    "Dmg|DMG|Dam|(?<!\\b[SIW] [\\d/]+,? )D(?= \\d| by )|Att",
  ],
  attacks: ["special attacks?|特殊攻击", "SA"],
  defenses: ["special defen[cs]es?|special abilities|特殊防御", "SD|SQ"],
  size: ["size|体型", "SZ|Sz"],
  morale: ["morale|士气", "ML"],
  alignment: ["alignment|阵营", "AL"],
  class: ["class(?:/level)?"],
  level: ["level", "Lvl|LVL"],
  charisma: ["charisma", "Cha|CHA|Ch"],
  opening: ["climate ?/ ?terrain|frequency|气候/地形|出现频率"],
  other: [
    "organi[sz]ation|activ(?:e time|ity cycle)|diet|intelligence|treasure(?: type)?|" +
      "(?:no\\.?|number) appearing|% in lair|magic resistance|special weakness(?:es)?|" +
      "psionic ability|saving throws|(?:level/)?x\\.?p\\.? value|experience(?: points)?|魔法抗力|经验值",
    "XP|MR|SW|SV|TT|Int|INT|Str|STR|Dex|DEX|Con|CON|Wis|WIS",
  ],
};

export type Label = keyof typeof LABELS;
export type Printed = Partial<Record<Label | "missile", string>>;

/** One creature's statistics as its source words them. */
export interface Creature {
  /** The line at which it starts, counted from 1. */
  row: number;
  printed: Printed;
  /** A player's character, or the like. */
  isCharacter?: boolean;
  /** A statistic whose columns could not be told apart. */
  jumbled?: string;
}

const KEYS = Object.keys(LABELS) as Label[];
const [HEADINGS, SHORT_FORMS] = [0, 1].map((form) =>
  KEYS.flatMap((key) => LABELS[key][form] ?? []).join("|"),
);
const WHOLE = KEYS.map((key) => new RegExp(`^(?:${LABELS[key].join("|")}) ?[:：]?$`, "i"));

export function labelOf(text: string): Label | undefined {
  return text.trim() === "D" ? "damage" : KEYS[WHOLE.findIndex((it) => it.test(text.trim()))];
}

/** A heading opens a line or has a colon; in running text, it has a number. */
export const HEADING = new RegExp(
  `(?<=^[ \\t]{0,9})(?:${HEADINGS})(?= ?[:：]|\\t| {2}| *$| [-\\d]| .{1,50}$)|` +
    `(?<![\\p{L}/])(?:${HEADINGS})(?= ?[:：])|(?<=[;,] )(?:${HEADINGS})(?= -?\\d)`,
  "gimu",
);
export const SHORT_FORM = new RegExp(`(?<![\\p{L}\\d])(?:${SHORT_FORMS})(?![\\p{L}'’])`, "gu");

/** Two of these can be a remark about armor. Three are a creature. */
export function coreCount(has: (label: Label) => unknown): number {
  const core: Label[] = ["armorClass", "movement", "thac0", "damage"];
  return core.filter(has).length + (has("hitDice") || has("hitPoints") ? 1 : 0);
}
