import { systemPath } from "../system.ts";

/** The address of one of the system's pictures; `adobeHouse` names `adobe-house.svg`. */
export function emblem(name: string): string {
  const file = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return systemPath(`assets/emblems/${file}.svg`);
}

/** Foundry's stand-in for a document that was given no picture. */
export function isPlaceholder(picture: string | null | undefined): boolean {
  return !picture || /^icons\/svg\/(mystery-man|item-bag)\.svg$/.test(picture);
}
