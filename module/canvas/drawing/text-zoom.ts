/** Text keeps this height on the screen, between these heights on the table. */
const SCREEN_PIXELS = 12;
export const TEXT_INCHES = { least: 0.2, most: 0.9 };

/** Its height on the table just now. */
export let textInches = TEXT_INCHES.most;

export const labels = new Set<{ fitZoom(): void }>();

/** Gives true if the labels have changed size. */
export function zoomLabels(screenPixelsPerInch: number): boolean {
  const [{ least, most }, before] = [TEXT_INCHES, textInches];
  textInches = Math.min(most, Math.max(least, SCREEN_PIXELS / screenPixelsPerInch));
  if (textInches !== before) for (const label of labels) label.fitZoom();
  return textInches !== before;
}
