import { registerSetting } from "../../data/settings.ts";
import { t } from "../../i18n.ts";
import { noteChange } from "../changes.ts";
import { warn } from "../notify.ts";
import { isOwnWrite } from "../own-write.ts";
import { forgetPage, isLogPage, LOGS_SETTING } from "./journal.ts";

export function registerLogs(): void {
  registerSetting(LOGS_SETTING, "world", { list: [] }, noteChange);
  Hooks.on("updateJournalEntryPage", forgetPage);
  Hooks.on("updateJournalEntry", ({ pages }) => pages.forEach(forgetPage));
  for (const action of ["create", "update", "delete"] as const) {
    Hooks.on(`${action}JournalEntry`, noteChange);
    Hooks.on(`${action}JournalEntryPage`, noteChange);
  }
  // With a page missing, the rest would not replay.
  Hooks.on("preDeleteJournalEntryPage", (page, options) => {
    if (isOwnWrite(options) || !isLogPage(page)) return true;
    warn(t("Log.wholeOnly"));
    return false;
  });
}
