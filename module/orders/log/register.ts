import { registerSetting } from "../../data/settings.ts";
import { t } from "../../i18n.ts";
import { noteChange } from "../changes.ts";
import { warn } from "../notify.ts";
import { isOwnWrite } from "../own-write.ts";
import { forgetLogs, isLogPage, LOGS_SETTING } from "./journal.ts";

function noteLogs(pages?: Iterable<JournalEntryPage.Implementation>): void {
  forgetLogs(pages);
  noteChange();
}

export function registerLogs(): void {
  registerSetting(LOGS_SETTING, "world", { list: [] }, () => noteLogs());
  for (const action of ["create", "update", "delete"] as const) {
    Hooks.on(`${action}JournalEntry` as "updateJournalEntry", ({ pages }) => noteLogs(pages));
    Hooks.on(`${action}JournalEntryPage` as "updateJournalEntryPage", (page) => noteLogs([page]));
  }
  // With a page missing, the rest would not replay.
  Hooks.on("preDeleteJournalEntryPage", (page, options) => {
    if (isOwnWrite(options) || !isLogPage(page)) return true;
    warn(t("Log.wholeOnly"));
    return false;
  });
}
