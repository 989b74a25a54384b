import cn from "../../lang/cn.json";
import en from "../../lang/en.json";
import { game } from "../globals.ts";

export type Phrase = keyof typeof en;

const CHINESE: Record<Phrase, string> = cn;

/** The table's own strings. They stay out of `game.i18n`, where a system could come to rely on them. */
export function say(phrase: Phrase, values: Record<string, string | number> = {}): string {
  const wording = (game.i18n.lang === "cn" ? CHINESE : en)[phrase];
  return wording.replace(/{(\w+)}/g, (_match, name: string) => String(values[name]));
}

export function localize(key: string | undefined): string {
  return key ? game.i18n.localize(key) : "";
}

export function typeLabel(documentName: string, type: string): string {
  return localize(`TYPES.${documentName}.${type}`);
}
