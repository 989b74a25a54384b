import type {
  Calling,
  Knighthood,
  Missile,
  Training,
  Trait,
  UnitKind,
  Weapon,
} from "../rules/unit/profile.ts";
import type { Machine } from "./machines.ts";

/** What words can tell of troops. */
export interface Facts extends Record<Trait, boolean> {
  kind: UnitKind;
  knighthood: Knighthood;
  calling: Calling;
  training: Training;
  maztican: boolean;
  weapon: Weapon;
  missile: Missile;
  machine: Machine;
  people: string;
}

/** Words and phrases parted by commas. Case, plurals and an ending in "man" or "men" are free. */
export type Term = [words: string, facts: Partial<Facts>];

const NATIVE = { maztican: true };
const FOREIGN = { maztican: false };
const HERO = { kind: "hero" } as const;

function foreign(people: string): Partial<Facts> {
  return { people, ...FOREIGN };
}

/** Where two terms of one text disagree, the earlier in this list wins. */
export const TERMS: Term[] = [
  [
    "jaguar knight,jaguar warrior,美洲豹勇士,美洲豹武士,美洲豹骑士",
    { kind: "knight", knighthood: "jaguar", ...NATIVE },
  ],
  [
    "eagle knight,eagle warrior,雄鹰勇士,雄鹰武士,雄鹰骑士",
    { kind: "knight", knighthood: "eagle", ...NATIVE },
  ],
  [
    "maztica,maztican,native,nexal,nexala,nexalan,kultaka,kultakan,payit,payitlan,huacli," +
      "pezelac,kolan,otomi,ulatos,zaltec,qotal,jaguar,jagre,obsidian,pluma,hishna,little folk," +
      "马兹特克,土著,美洲豹,黑曜石",
    NATIVE,
  ],
  ["desert dwarf,desert dwarves", { people: "Dwarves", ...NATIVE }],
  ["plumaweaver,pluma weaver,羽翼师", { ...HERO, calling: "plumaweaver", ...NATIVE }],
  ["hishnashaper,hishna shaper,利爪师", { ...HERO, calling: "hishnashaper", ...NATIVE }],
  ["maca,macuahuitl,黑曜石刃,黑曜石刃木剑,木剑", { weapon: "maca", ...NATIVE }],

  ["guard,bodyguard,retinue,company,regiment,warband,band,troops,卫队", { kind: "unit" }],
  [
    "wizard,mage,magic user,sorcerer,sorceress,necromancer,法师",
    { ...HERO, calling: "wizard", ...FOREIGN },
  ],
  ["cleric,bishop,牧师", { ...HERO, calling: "cleric", ...FOREIGN }],
  ["priest,priestess,shaman,祭司", { ...HERO, calling: "priest" }],
  [
    "hero,heroes,heroine,character,leader,commander,general,captain,champion,chief,chieftain," +
      "warlord,lord,lady,king,queen,prince,princess,英雄,首领,将军,队长,指挥官,领主",
    HERO,
  ],
  ["sir,baron,duke,paladin", { ...HERO, ...FOREIGN }],

  ["irregular,irreg,irr,levy,levies,rabble,mob,非正规,非正规军,征召兵", { training: "irregular" }],
  ["regular,reg,veteran,正规,正规军,老兵", { training: "regular" }],
  ["militia,peasant,民兵", { training: "irregular" }],

  ["infantry,inf,foot,dismounted,步兵", { cavalry: false }],
  ["lancer,枪骑兵", { cavalry: true, weapon: "lance", ...FOREIGN }],
  [
    "cavalry,cav,horse,mounted,rider,outrider,wolfrider,hussar,dragoon,cataphract,骑兵,骑手",
    { cavalry: true, ...FOREIGN },
  ],
  [
    "undead,skeleton,skeletal,zombie,ghoul,ghast,wight,wraith,mummy,mummies,不死,不死生物,骷髅,僵尸",
    { undead: true, ...foreign("Undead") },
  ],
  ["chaotic,chaotic evil,chaotic good,chaotic neutral,混乱", { chaotic: true }],
  ["lawful,lawful evil,lawful good,lawful neutral,守序", { chaotic: false }],
  ["large shield,tower shield,body shield,shield wall,shieldwall,大盾", { largeShields: true }],

  ["club,mace,棒,木棒", { weapon: "club" }],
  ["pike,长枪", { weapon: "pike", ...FOREIGN }],
  [
    "polearm,pole arm,halberd,halberdier,glaive,bill,长柄,长柄武器,戟",
    { weapon: "polearm", ...FOREIGN },
  ],
  ["lance,骑枪", { weapon: "lance", ...FOREIGN }],
  ["crossbow,xbow,arbalest,arbalester,弩", { missile: "crossbow", ...FOREIGN }],
  [
    "arquebus,arquebuses,arquebusier,harquebus,harquebusier,musket,musketeer,handgunner,火绳枪",
    { missile: "arquebus", ...FOREIGN },
  ],
  [
    "catapult,trebuchet,onager,mangonel,投石机,抛石机",
    { missile: "siege", machine: "catapult", ...FOREIGN },
  ],
  ["ballista,ballistae,bolt thrower,弩炮", { missile: "siege", machine: "ballista", ...FOREIGN }],
  ["bow,longbow,shortbow,archer,弓", { missile: "bow" }],
  ["sling,slinger,投石索,投石兵,投石手", { missile: "sling" }],
  ["spear,矛", { weapon: "spear", missile: "spear" }],
  ["javelin,javelineer,atlatl,标枪", { missile: "spear" }],
  ["sword,longsword,shortsword,broadsword,greatsword,scimitar,剑", { weapon: "sword", ...FOREIGN }],

  ["human,人类", { people: "Humans" }],
  ["halfling,半身人", { people: "Halflings" }],
  ["dwarf,dwarves,dwarven,dwarvish,矮人", foreign("Dwarves")],
  ["elf,elves,elven,elvish,drow,精灵", foreign("Elves")],
  ["gnome,gnomish,侏儒", foreign("Gnomes")],
  ["orc,ork,orcish,兽人", foreign("Orcs")],
  ["goblin,地精,哥布林", foreign("Goblins")],
  ["hobgoblin,大地精", foreign("Hobgoblins")],
  ["bugbear,熊地精", foreign("Bugbears")],
  ["kobold,狗头人", foreign("Kobolds")],
  ["gnoll,豺狼人", foreign("Gnolls")],
  ["ogre,食人魔", foreign("Ogres")],
  ["troll,巨魔", foreign("Trolls")],
  ["centaur,半人马", foreign("Centaurs")],
  ["minotaur,牛头人", foreign("Minotaurs")],
  ["war dog,wardog,warhound,mastiff,战犬", foreign("Dogs")],
  ["giant eagle,giant spider,giant ant,giant rat,giant bat,giant lizard,giant scorpion", {}],
  ["giant,巨人", foreign("Giants")],
  [
    "foreign,foreigner,golden legion,legionnaire,amn,amnian,cormyr,men at arms,man at arms," +
      "knight,dragon,wyvern,griffon,treant,worg,warg,外域,外域人,骑士",
    FOREIGN,
  ],
];

/** These undo the term after them: "no shields", "anti-cavalry". */
export const NEGATIONS = "no,not,non,anti,without,vs,versus,against,无,非,反";

/** These turn the term before them into the troops' quarry: "giant slayers". */
export const HUNTERS = "slayer,hunter,killer,bane,杀手,猎手";

/** These add nothing to a phrase: "armed with pikes and large shields". */
export const FILLERS = "a,and,or,with,w,armed,light,medium,heavy,long,short,elite,轻,重,长,兵";

/** Headings that part one army's rows, and so name no army. */
export const SECTIONS =
  "units,troops,roster,army list,army roster,core,core units,special,special units,rare,elite," +
  "elites,heroes,characters,leaders,commanders,command,spellcasters,casters,wizards,priests," +
  "infantry,foot,heavy infantry,light infantry,cavalry,mounted,regulars,irregulars,levies," +
  "veterans,knights,melee,melee troops,missile,missiles,missile troops,archers,skirmishers," +
  "monsters,creatures,fliers,flyers,artillery,war machines,buildings,reserves,reinforcements," +
  "单位,部队,名册,部队名册,英雄,步兵,骑兵,正规军,非正规军,勇士,远程部队,怪物,建筑物,预备队";
