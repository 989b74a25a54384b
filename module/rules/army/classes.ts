import type { Calling } from "../unit/profile.ts";

/** How the levels of one of AD&D's four groups of classes add hit points and skill. */
interface Group {
  die: number;
  /** The last level that adds a die; each later one adds `after` hit points. */
  dice: number;
  after: number;
  /** THAC0 falls by the first number for each so many levels as the second. */
  skill: [number, number];
}

const GROUPS = {
  warrior: { die: 10, dice: 9, after: 3, skill: [1, 1] },
  priest: { die: 8, dice: 9, after: 2, skill: [2, 3] },
  rogue: { die: 6, dice: 10, after: 2, skill: [1, 2] },
  wizard: { die: 4, dice: 10, after: 1, skill: [1, 3] },
} satisfies Record<string, Group>;
type GroupName = keyof typeof GROUPS;

/** The first that fits counts. Lone letters are those of a stat block's "F5" or "M3". */
const CLASSES: [RegExp, GroupName, Calling][] = [
  [/pluma|羽翼/, "rogue", "plumaweaver"],
  [/hishna|利爪/, "rogue", "hishnashaper"],
  [/cleric|crusader|^c$|牧师/, "priest", "cleric"],
  [/priest|druid|shaman|monk|^[pd]$|祭司|德鲁伊|萨满|武僧/, "priest", "priest"],
  [
    /wizard|mage|magic|sorcer|witch|warlock|mancer|illusion|(abjur|conjur|divin|enchant|invok|transmut)er|^(m|mu|w)$|法师|术士|巫师|幻术/,
    "wizard",
    "wizard",
  ],
  [/rogue|thief|bard|assassin|acrobat|ninja|psionic|^[tb]$|盗|贼|诗人|刺客/, "rogue", "rogue"],
  [
    /warrior|fighter|paladin|ranger|knight|barbarian|cavalier|gladiator|samurai|^(f|r|pal)$|战士|武者|武士|骑士|游侠|蛮/,
    "warrior",
    "warrior",
  ],
];

export const UNTRAINED_THAC0 = 20;
const HIGHEST_LEVEL = 30;

/** One class of a character. One that we do not know advances as a priest, in the middle. */
interface Career {
  name: string;
  level: number;
  group: GroupName;
  calling: Calling;
  isKnown: boolean;
  /** The average for its level. */
  hitPoints: number;
  thac0: number;
}

function careerOf(name: string, level: number): Career {
  const known = CLASSES.find(([words]) => words.test(name.toLowerCase()));
  const [, group = "priest", calling = "warrior"] = known ?? [];
  const { die, dice, after, skill } = GROUPS[group];
  const rolled = (Math.max(0.5, Math.min(level, dice)) * (die + 1)) / 2;
  const hitPoints = rolled + Math.max(0, level - dice) * after;
  const thac0 = UNTRAINED_THAC0 - skill[0] * Math.floor(Math.max(0, level - 1) / skill[1]);
  return { name, level, group, calling, isKnown: Boolean(known), hitPoints, thac0 };
}

function parts(text: string | number): string[] {
  return String(text)
    .normalize("NFKC")
    .split("/")
    .map((part) => part.trim());
}

/**
 * army.conversion: the classes of "Ranger" or "fighter/mage", with one level for all or one for
 * each ("5/4"). Gives nothing if the levels cannot be read.
 */
export function careersOf(classes: string, level: string | number = ""): Career[] | undefined {
  const [names, levels] = [parts(classes), parts(level)];
  const isSound = levels.every((each) => /^\d+$/.test(each) && Number(each) <= HIGHEST_LEVEL);
  if (!isSound || (levels.length > 1 && levels.length !== names.length)) return undefined;
  return names.map((name, index) => careerOf(name, Number(levels[index] ?? levels[0])));
}

/** hero.command: a Charisma of 14 gives +1, 16 gives +2 and 18 gives +3; 7 gives -1. */
export function charismaBonus(score: number): number {
  return score < 8 ? Math.floor((score - 8) / 2) : Math.max(0, Math.floor((score - 12) / 2));
}
