/** The names in a profile's `people` or `hates`. */
export function peoplesIn(text: string): string[] {
  return text
    .split(/[,;，、；]/)
    .map((name) => name.trim())
    .filter(Boolean);
}
