import { t } from "../../i18n.ts";

/** Asks the question `MAZTICA.Confirm.<key>` before something that cannot simply be taken back. */
export async function confirm(key: string, values: Record<string, string> = {}): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    classes: ["maztica"],
    window: { title: `MAZTICA.Confirm.${key}Title` },
    position: { width: 380 },
    content: `<p>${foundry.utils.escapeHTML(t(`Confirm.${key}`, values))}</p>`,
    yes: { label: `MAZTICA.Confirm.${key}Title` },
    no: { label: "MAZTICA.Confirm.cancel" },
  });
  return answer === true;
}
