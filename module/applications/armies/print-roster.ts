import { t } from "../../i18n.ts";
import { renderView } from "../../render-view.ts";
import type { Army } from "./armies.ts";
import { armyView } from "./army-view.ts";
import { ROSTER_PARTIALS } from "./roster-view.ts";

/** Prints from a frame of its own inside `holder`, so that nothing of the game gets on the paper. */
export async function printRoster(army: Army, holder: HTMLElement): Promise<void> {
  const frame = holder.ownerDocument.createElement("iframe");
  frame.className = "mz-print-frame";
  frame.title = t("Armies.print");
  frame.inert = true;
  frame.srcdoc = await renderView("armies/print", armyView(army), ROSTER_PARTIALS);
  frame.addEventListener("load", () => frame.contentWindow?.print());
  holder.querySelector(".mz-print-frame")?.remove();
  holder.append(frame);
}
