import { t } from "../../i18n.ts";
import { warn } from "../../orders/notify.ts";
import { readRules, rungComplaint } from "../../orders/rules-setting.ts";
import type { HouseRules } from "../../rules/house-rules/house-rules.ts";
import { mendedTable, rungsOutOfOrder } from "../../rules/house-rules/validity.ts";

const FORMAT = "maztica-battlesystem/rules-table";
const VERSION = 1;
const MOST_BYTES = 1_000_000;

export function writeTableFile(rules: HouseRules): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, rules }, null, 2);
}

function parse(text: string): { format?: unknown; version?: unknown; rules?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    throw new RangeError(t("RulesTable.notJson"));
  }
}

/** Throws a RangeError whose message tells the user what is wrong with the file. */
export async function readTableFile(file: Blob): Promise<HouseRules> {
  if (file.size > MOST_BYTES) throw new RangeError(t("RulesTable.notTable"));
  const { format, version, rules } = parse(await file.text()) ?? {};
  if (format !== FORMAT || typeof version !== "number" || !rules) {
    throw new RangeError(t("RulesTable.notTable"));
  }
  if (version > VERSION) throw new RangeError(t("RulesTable.newer", { version, known: VERSION }));
  // An export of format 1 can hold thresholds out of order, and must still open.
  const house = readRules(rules);
  for (const rung of rungsOutOfOrder(house)) {
    warn(t("Invalid.mended", { problem: rungComplaint(house, rung) }));
  }
  return mendedTable(house);
}
