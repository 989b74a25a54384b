import { t } from "../../i18n.ts";
import { FORMAT, worldFormat, worldIsNewer } from "./format.ts";

/** The documents that hold our data. This release's models would drop what they do not know. */
const GUARDED = ["Actor", "Item", "Combat", "Combatant", "RegionBehavior"] as const;

function tellNewer(permanent: boolean): false {
  const text = t("Orders.newerWorld", { stored: worldFormat(), known: FORMAT });
  ui.notifications!.error(text, { permanent, console: false });
  return false;
}

/** Keeps a later release's world as it is. */
export function guardNewerWorld(): void {
  if (!worldIsNewer()) return;
  tellNewer(true);
  for (const name of GUARDED) Hooks.on(`preUpdate${name}`, () => tellNewer(false));
}
