import { t } from "../../i18n.ts";
import { ask } from "../../orders/ask.ts";

/** Asks the question `MAZTICA.Confirm.<key>` before something that cannot simply be taken back. */
export function confirm(key: string, values: Record<string, string> = {}): Promise<boolean> {
  return ask({
    title: `Confirm.${key}Title`,
    paragraphs: [t(`Confirm.${key}`, values)],
    yes: `Confirm.${key}Title`,
    no: "Confirm.cancel",
    position: { width: 380 },
  });
}
