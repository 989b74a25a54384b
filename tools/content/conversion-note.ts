import type { Language, LocalizedText } from "../../module/content/catalogue.ts";
import type { Troops } from "../../module/rules/army/converted-profile.ts";
import { inEveryLanguage } from "./source-files.ts";

const STATISTICS: Record<string, LocalizedText> = {
  armorClass: { en: "AC", cn: "AC" },
  hitDice: { en: "Hit Dice", cn: "生命骰" },
  thac0: { en: "THAC0", cn: "THAC0" },
  damage: { en: "damage", cn: "伤害" },
  chargeDamage: { en: "charge damage", cn: "冲锋伤害" },
  missileDamage: { en: "missile damage", cn: "远程伤害" },
  movement: { en: "movement", cn: "移动" },
  flight: { en: "flight", cn: "飞行" },
  morale: { en: "morale", cn: "士气" },
  charisma: { en: "Charisma", cn: "魅力" },
};

const HEADINGS = {
  own: {
    en: "This project's conversion, not a printed roster. The AD&D statistics that we chose: ",
    cn: "本项目自行换算，并非书中的部队名册。我们选定的 AD&D 数据：",
  },
  mount: { en: "Mount: ", cn: "坐骑：" },
  animal: { en: "Animal form: ", cn: "动物形态：" },
};

const COMMA: LocalizedText = { en: ", ", cn: "，" };
const STOP: LocalizedText = { en: ".", cn: "。" };

/** All that a block of `stats` or `animal` may hold. */
export const STATISTIC_KEYS = [...Object.keys(STATISTICS), "mount", "weapon", "missile", "range"];

function sentence(heading: LocalizedText, block: object, language: Language): string {
  const values = new Map(Object.entries(block));
  const listed = Object.entries(STATISTICS)
    .filter(([key]) => values.has(key))
    .map(([key, label]) => `${label[language]} ${values.get(key)}`);
  return heading[language] + listed.join(COMMA[language]) + STOP[language];
}

/** Says where a troop's numbers come from. */
export function conversionNote({ statistics, animal }: Troops): LocalizedText {
  const blocks = [
    [HEADINGS.own, statistics],
    [HEADINGS.mount, statistics.mount],
    [HEADINGS.animal, animal],
  ] as const;
  return inEveryLanguage((language) =>
    blocks
      .flatMap(([heading, block]) => (block ? sentence(heading, block, language) : []))
      .join("\n"),
  );
}
