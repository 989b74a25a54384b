/** The user's wording for a key under `MAZTICA.`, as plain text. */
export function t(key: string, values: Record<string, string | number> = {}): string {
  return game.i18n!.format(`MAZTICA.${key}`, values as Record<string, string>);
}

/** A number with its noun: `<key>.one` or `<key>.many`. */
export function counted(key: string, count: number): string {
  return t(`${key}.${count === 1 ? "one" : "many"}`, { count });
}
