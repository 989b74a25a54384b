import type { Report } from "../../orders/report.ts";
import type { SideId } from "../../rules/unit/record.ts";
import { leadOf } from "./outcome.ts";
import type { Block } from "./parts.ts";

export interface BriefLine {
  text: string;
  side: SideId | null;
  /** The gravest lines stay when there is no room for all. */
  gravity: number;
}

const GRAVITIES: Record<string, number> = { losses: 1, casualties: 1, grave: 2 };

function textOf(
  { partial, kind, text, aside, headline }: Block,
  isShot: boolean,
): string | undefined {
  if (partial === "result") return headline as string;
  if (partial !== "line" || kind === "trigger") return undefined;
  // A shooter is named only in the aside of its target's line.
  return isShot && aside ? `${text as string} ${aside as string}` : (text as string);
}

/** What a card leads with, as plain lines. */
export function briefOf(report: Report): BriefLine[] {
  return leadOf(report).flatMap((block) => {
    const text = textOf(block, report.cause === "shoot");
    const gravity = GRAVITIES[block.kind as string] ?? 0;
    return text ? { text, side: (block.side as SideId | undefined) ?? null, gravity } : [];
  });
}
