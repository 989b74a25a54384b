import { t } from "../../i18n.ts";
import type { Working } from "../../rules/army/conversion.ts";

export function workingView({ step, origin, values, result }: Working): {
  text: string;
  origin: string;
} {
  return { text: t(`Working.${step}`, { ...values, result }), origin: t(`Origin.${origin}`) };
}
