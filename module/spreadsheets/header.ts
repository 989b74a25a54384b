import { COLUMN_KEYS, type Column } from "./columns.ts";
import { plain } from "./values.ts";
import { gist, glossary } from "./wording.ts";

const HEADINGS = glossary("RosterColumn", COLUMN_KEYS, {
  name: "unit,unit name,troops,troop name,名字,单位,单位名称,部队,部队名称",
  kind: "unit type,troop type,种类",
  figures: "figs,number,count,qty,quantity,number of figures,个体数,个体数量,数量",
  attack: "attack dice,attack die,melee AD,AD melee,攻击,近战攻击骰",
  chargeAttack: "charge,charge dice,AD charge",
  missileAttack: "missile dice,AD missile",
  armor: "armor rating,armour,armour rating,护甲,护甲值,防御等级",
  hits: "生命,生命骰,等量生命值",
  morale: "morale rating,morale level,士气值",
  move: "movement,movement rate,movement allowance,移动,移动速度",
  fly: "flying",
  range: "missile range,rng",
  short: "short range,range short,短程,近距,短距",
  medium: "medium range,range medium,med,中距",
  long: "long range,range long,长程,远距,长距",
  points: "pts,cost,points each,points per figure,分值",
  maztican: "native",
  knighthood: "order",
  command: "command diameter",
  base: "base size",
  notes: "comments,description,special,remarks,注释,说明",
  art: "image,img,picture",
});

/** A remark in a heading's brackets that says that its numbers are not what we would take them for. */
const OTHER_MEASURE = /\b(yards?|yds?|feet|ft|[cm]?m|total|charge|missile)\b|码|尺|米|总/i;

function columnOf(heading: string): Column | undefined {
  const whole = HEADINGS.get(gist(heading));
  const [, words, remark] = /^(.+?)[([](.*)[)\]]\W*$/s.exec(plain(heading)) ?? [];
  return whole ?? (words && !OTHER_MEASURE.test(remark) ? HEADINGS.get(gist(words)) : undefined);
}

export interface Header {
  /** The index of the header's row. */
  index: number;
  headings: string[];
  columns: (Column | undefined)[];
  known: number;
}

/** Titles and empty rows can come first, but not without end. */
export const HEADER_WITHIN = 100;

const LEAST_KNOWN = 3;

/** Of the first rows, the one that names the most columns. */
export function findHeader(rows: readonly (readonly unknown[])[]): Header | undefined {
  let best: Header | undefined;
  for (const [index, row] of rows.slice(0, HEADER_WITHIN).entries()) {
    const headings = row.map((cell) => String(cell).trim());
    const columns = headings.map(columnOf);
    const known = new Set(columns.filter(Boolean)).size;
    if (known >= LEAST_KNOWN && known > (best?.known ?? 0)) {
      best = { index, headings, columns, known };
    }
    if (best?.columns.includes("name") && best.columns.includes("hits")) break;
  }
  return best;
}
