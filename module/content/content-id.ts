const ID_LENGTH = 16;

/** The id that a pack source's key has in every language and every release. */
export function contentId(key: string): string {
  return key.padEnd(ID_LENGTH, "0");
}

/** The shortest key that gives this id. */
export function keyOfContent(id: string): string {
  return id.replace(/(?<=.)0+$/, "");
}
