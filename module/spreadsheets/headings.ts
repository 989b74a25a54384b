import type { Column } from "./columns.ts";

/** Headings with one meaning, besides each column's own label in every language. */
export const HEADINGS: Partial<Record<Column, string>> = {
  name: "unit name,troop name,name/type,unit/type,名字,单位名称,部队名称",
  army: "army name,side,faction,force,阵营,势力",
  kind: "category,种类",
  figures:
    "figs,count,qty,quantity,number of figures,no of figures,no of figs,no figs,unit size," +
    "models,minis,miniatures,个体数,个体数量,数量,人数",
  attack: "attack dice,attack die,att,atk,melee,melee AD,AD melee,攻击,近战攻击骰",
  chargeAttack: "charge,charge dice,AD charge,chg",
  missileAttack: "missile dice,AD missile,ranged AD,shooting",
  armor: "armor rating,armour,armour rating,护甲,护甲值,防御等级",
  hits: "H,hts,hit points,HP,生命,生命骰,等量生命值",
  morale: "morale rating,morale level,mor,mrl,士气值",
  move: "movement,movement rate,movement allowance,mov,mvt,speed,移动,移动速度",
  fly: "flying,fl",
  range: "missile range,rng,S/M/L,short/medium/long,short/med/long",
  short: "short range,range short,短程,近距,短距",
  medium: "medium range,range medium,med,中距",
  long: "long range,range long,长程,远距,长距",
  weapon: "arms,armament,equipment,装备",
  points: "each,per figure,per fig,ppf,ppm,figure cost,figure points,单价",
  total:
    "total points,total pts,total cost,total value,total val,points total,pts total,cost total," +
    "unit points,unit pts,unit total,subtotal,总分,总价,合计,小计",
  training: "reg/irr,reg/irreg,regular/irregular",
  maztican: "native",
  people: "race,species,种族",
  hates: "hated foe,hated enemy,hatred",
  knighthood: "order",
  command: "command diameter,cmd",
  charisma: "cha,charisma bonus,cha bonus,魅力",
  base: "base size",
  notes:
    "comments,special,specials rules,special rules,special abilities,abilities,remarks," +
    "alignment,注释,说明,特殊能力",
  art: "image,img,picture",
};

/** These words after a heading say only that it is for one figure: "Pts/fig", "Cost each". */
export const PER_FIGURE = /(?:\/|\bper) ?(?:fig(?:ure)?|model)\W*$|\b(?:each|ea)\W*$/i;

/** These may be one figure's points or the whole unit's, and only their size can tell. */
const PRICES = "points,pts,cost,price,point cost,points cost,点数,分值,分数";
const VALUES = "val,value,pv,point value,points value,unit cost,unit value";

/** Headings with several meanings. In this order, each takes the first that the header still lacks. */
export const LOOSE_HEADINGS: [words: string, meanings: Column[]][] = [
  ["unit,regiment,单位,部队", ["name", "kind"]],
  ["troops", ["name", "figures"]],
  ["type,unit type,troop type,类型,兵种", ["name", "kind"]],
  ["creature,monster,hero,character,leader", ["name"]],
  ["description", ["name", "notes"]],
  ["class", ["kind"]],
  ["number,size,strength,str,men", ["figures"]],
  ["no,nr,num,n,#", ["figures"]],
  [PRICES, ["points", "total"]],
  [VALUES, ["points", "total"]],
  ["s", ["short"]],
  ["m", ["move", "medium"]],
  ["l", ["long"]],
];
