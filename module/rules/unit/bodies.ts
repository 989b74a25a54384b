import { hasQuality } from "../ability/ability.ts";
import type { Body, Profile } from "./profile.ts";

export type DrawnBody = Exclude<Body, "auto" | "picture">;

/** Words for each body, in both languages. The first body that fits counts. */
const WORDS: [DrawnBody, english: string, chinese: string][] = [
  ["boat", "canoe|boat|raft|ship|galley|barge|carrack", "舟|船|筏|舰"],
  ["ballista", "ballistae?|bolt thrower", "弩炮"],
  ["catapult", "catapult|trebuchet|onager|mangonel", "投石机|抛石机"],
  ["skeleton", "skeleton|skeletal|lich", "骷髅|巫妖"],
  ["zombie", "zombie|ghoul|ghast|mumm(?:y|ie)|wight|vampire", "僵尸|食尸鬼|木乃伊|吸血鬼"],
  ["spirit", "ghost|wraith|spect(?:re|er)|spirit|banshee|elemental|djinni?", "幽灵|幽魂|鬼魂|元素"],
  ["jagre", "jagre", "豹魔"],
  ["troll", "troll|scrag", "巨魔"],
  ["ogre", "ogre|minotaur|bugbear|yeti|ape|gorilla|umber hulk", "食人魔|牛头人|熊地精|猿"],
  ["orc", "orc|orog|hobgoblin|gnoll", "兽人|大地精|豺狼人"],
  ["goblin", "goblin|kobold|imp", "地精|哥布林|狗头人"],
  ["dwarf", "dwar(?:f|ve|ven|vish)|duergar", "矮人"],
  ["halfling", "halfling|gnome|hobbit", "半身人|侏儒"],
  ["elf", "el(?:f|ve|ven|vish)|drow", "精灵|卓尔"],
  ["lizardMan", "lizard ?(?:m[ae]n|folk)|troglodyte|sahuagin|yuan-ti", "蜥蜴人|沙华鱼人|蛇人"],
  ["dragon", "dragon|wyvern|wyrm|drake|chimera|manticore", "龙(?!骑|舌)"],
  ["serpent", "snake|serpent|couatl|naga|worm|hydra|python|viper|eel", "蛇(?!手)|蟒|蠕虫"],
  ["reptile", "lizard|crocodile|alligator|caiman|basilisk|dinosaur|turtle", "蜥|鳄|龟"],
  ["spider", "spider|scorpion|crab|tlincalli", "蛛|蝎|蟹"],
  ["insect", "ant|beetle|wasp|centipede|ankheg|crawler|bacar", "蚁|甲虫|蜂|蜈蚣"],
  [
    "eagle",
    "eagle|roc|griff[oi]n|hippogriff|harp(?:y|ie)|bat|owl|condor|pegas(?:us|i)",
    "鹰|鹫|鹏|蝠",
  ],
  ["jaguar", "jaguar|lion|tiger|leopard|panther|cat|puma|kamatlan|displacer beast", "豹|狮|虎"],
  ["hound", "dog|hound|wol(?:f|ve)|worg|mastiff|jackal|hyena|rat|werewol(?:f|ve)", "犬|狗|狼|鼠"],
  [
    "beast",
    "bear|owlbear|boar|elephant|mammoth|bull|rhino(?:ceros)?|bulette|gorgon",
    "熊|象|野猪|犀|牛",
  ],
  ["tree", "treant|tree|shambling mound", "树人"],
  ["blob", "ooze|slime|jell(?:y|ie)|pudding|cube|beholder|otyugh", "泥怪|胶质|史莱姆|眼魔"],
  // Last, since a giant ant is an ant.
  ["giant", "giant|ettin|cyclops|titan|golem", "巨人|魔像"],
];

const PATTERNS = WORDS.map(
  ([body, english, chinese]) =>
    [
      body,
      new RegExp(`\\b(?:${english})(?:e?s)?\\b(?![ -](?:slayer|killer|bane))|${chinese}`, "i"),
    ] as const,
);

const ANIMALS: readonly DrawnBody[] = [
  ...(["dragon", "serpent", "reptile", "spider", "insect"] as const),
  ...(["eagle", "jaguar", "hound", "beast", "tree", "blob", "spirit"] as const),
];

/** Troops take the names of animals, but carry weapons: "Jaguar Guard", "蛇形军团". */
const TROOPS =
  /\b(?:guard|warrior|knight|legion|company|rider|slayer|hunter|archer|(?:spear|swords|bow)m[ae]n|lord|captain)s?\b|[兵士队团卫]/i;

function guessedBody(name: string, profile: Profile): DrawnBody {
  const { line, people, maztican, kind, calling } = profile;
  const isWild = line.weapon === "natural" || calling === "monster";
  const isPerson = kind === "knight" || calling !== "warrior" || TROOPS.test(name);
  const isArmed = isPerson || (line.weapon !== "other" && !line.fly);
  const fits = (body: DrawnBody): boolean => isWild || !isArmed || !ANIMALS.includes(body);
  for (const words of [name, people]) {
    const found = PATTERNS.find(([body, pattern]) => pattern.test(words) && fits(body));
    if (found) return found[0];
  }
  if (line.missile === "siege") return "catapult";
  if (hasQuality(profile, "neverCharges") && hasQuality(profile, "fearless")) return "skeleton";
  if (!isWild) return maztican ? "warrior" : "soldier";
  if (line.fly) return profile.hits > 4 ? "dragon" : "eagle";
  return profile.hits > 2 ? "beast" : "hound";
}

/** The body that was picked for these troops, or else the one that their name and line suggest. */
export function bodyOf(name: string, profile: Profile): DrawnBody {
  const { body } = profile;
  return body === "auto" || body === "picture" ? guessedBody(name, profile) : body;
}

export function isHuman(body: DrawnBody): boolean {
  return body === "warrior" || body === "soldier";
}
