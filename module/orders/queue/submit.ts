import { t } from "../../i18n.ts";
import { warn } from "../notify.ts";
import { noteOrderGiven } from "./double-click.ts";
import type { Answer, Fault } from "./kinds.ts";
import { send } from "./this-tab.ts";

export function faultText(fault: Fault): string {
  return t(`Orders.Fault.${fault}`);
}

/** Asks the GM's client to carry out an order, and tells the user of a fault unless `quiet`. */
export function submit<Refusal>(
  kind: string,
  payload: unknown,
  { quiet = false }: { quiet?: boolean } = {},
): Promise<Answer<Refusal>> {
  noteOrderGiven();
  const tell = (fault: Fault): void => warn(faultText(fault));
  return send(kind, payload, quiet ? undefined : tell) as Promise<Answer<Refusal>>;
}
