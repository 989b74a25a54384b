/** Each redraw asks for dozens of the same words, and Foundry walks its tree of strings for each. */
const plainWords = new Map<string, string>();

/** The user's wording for a key under `MAZTICA.`, as plain text. */
export function t(key: string, values?: Record<string, string | number>): string {
  const known = !values && plainWords.get(key);
  if (known) return known;
  const text = game.i18n!.format(`MAZTICA.${key}`, (values ?? {}) as Record<string, string>);
  // Until the game is ready, a translation may be missing or yet be replaced.
  if (!values && game.ready) plainWords.set(key, text);
  return text;
}

/** A number with its noun: `<key>.one` or `<key>.many`. */
export function counted(key: string, count: number): string {
  return t(`${key}.${count === 1 ? "one" : "many"}`, { count });
}

/** Names in a row. Chinese parts them by another comma than it does clauses. */
export function listed(names: readonly string[]): string {
  return names.join(t("Card.listComma"));
}
