import { systemPath } from "../system.ts";

/** The address of one of the system's pictures; `adobeHouse` names `adobe-house.svg`. */
export function emblem(name: string): string {
  const file = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return systemPath(`assets/emblems/${file}.svg`);
}

export function isEmblem(picture: string): boolean {
  return picture.startsWith(systemPath("assets/emblems/"));
}

/** Foundry's stand-in for a document that was given no picture. */
export function isPlaceholder(picture: string | null | undefined): boolean {
  return !picture || /^icons\/svg\/(mystery-man|item-bag)\.svg$/.test(picture);
}

/** Whether nobody has set a new actor's token up. Foundry has by now given it the actor's picture. */
export function hasPlainToken({ _source: { img, prototypeToken } }: Actor.Implementation): boolean {
  const { texture, displayName } = prototypeToken;
  const isUnnamed = displayName === CONST.TOKEN_DISPLAY_MODES.NONE;
  return isPlaceholder(texture.src) || (texture.src === img && isUnnamed);
}
