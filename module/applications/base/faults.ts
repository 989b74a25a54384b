import { t } from "../../i18n.ts";
import type { Fault } from "../../rules/unit/validity.ts";

/** The first of these faults in the user's words; nothing if there is none. */
export function firstFault([fault]: readonly Fault[]): string | undefined {
  return fault && t(`Invalid.${fault.cause}`, fault.values);
}
