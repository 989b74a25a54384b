/** Fills a sentence's `{gaps}`, for code that cannot ask Foundry to. */
export function fillGaps(sentence: string, valueOf: (gap: string) => unknown): string {
  return sentence.replace(/\{(\w+)\}/g, (_, gap: string) => String(valueOf(gap)));
}
