import { t } from "../../i18n.ts";
import { SYSTEM_ID } from "../../system.ts";
import { keepsRecords } from "../record-keeper.ts";
import { FORMAT, worldFormat, worldIsNewer } from "./format.ts";

/** The documents that hold our data. This release's models would drop what they do not know. */
const GUARDED = ["Actor", "Item", "Combat", "Combatant", "RegionBehavior"] as const;

function tellNewer(permanent: boolean): false {
  const text = t("Orders.newerWorld", { stored: worldFormat(), known: FORMAT });
  ui.notifications!.error(text, { permanent, console: false });
  return false;
}

/** Stamps a new world with our format, and keeps a later release's world as it is. */
export async function openWorld(): Promise<void> {
  if (worldIsNewer()) {
    tellNewer(true);
    for (const name of GUARDED) Hooks.on(`preUpdate${name}`, () => tellNewer(false));
  } else if (keepsRecords(game.user!) && worldFormat() < FORMAT) {
    await game.settings!.set(SYSTEM_ID, "format", FORMAT);
  }
}
