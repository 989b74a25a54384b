/** No statistic is printed longer, and the patterns that read one are slow on long text. */
const LONGEST = 300;

/** A printed statistic without its footnote marks, odd dashes and a scanner's usual slips. */
export function tidy(printed: string | number): string {
  return String(printed)
    .slice(0, LONGEST)
    .replace(/(?<=\d) ?\* ?(?=\d)/g, "x")
    .replace(/[*†‡§¹²³⁰⁴-⁹]|\[[a-z]\]/g, "")
    .replace(/(?<=\d)[½¼]/g, "")
    .normalize("NFKC")
    .replace(/[\p{Pd}−~\u00ad]+/gu, "-")
    .replace(/[”“]|′′|''/g, '"')
    .replace(/[’′]/g, "'")
    .replaceAll("⁄", "/")
    .replaceAll("×", "x")
    .replace(/\b[lI](?=[-d]\d)/g, "1")
    .replace(/\bF[1I](?= \d)/g, "Fl")
    .replace(/\s+/g, " ")
    .trim();
}

export const BRACKETS = /[([][^)\]]*[)\]]?/g;

/** Splits text at each separator that stands outside brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const masked = text.replace(BRACKETS, (inner) => "_".repeat(inner.length));
  const parts = [];
  let start = 0;
  for (const { index, 0: found } of masked.matchAll(separator)) {
    parts.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

/** What a block prints where a statistic has no number. */
export const NO_NUMBER = /^(?:-|nil|none|n\/?a|special|var(?:ies|iable)|see\b.*)\.?$/i;
