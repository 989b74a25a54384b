import { t } from "../../i18n.ts";
import type { Report } from "../../orders/report.ts";
import type { SideId } from "../../rules/unit/record.ts";
import { blocksOf } from "./blocks.ts";
import type { Block } from "./parts.ts";

export interface BriefLine {
  text: string;
  side: SideId | null;
  /** Losses and failed checks, which stay when there is no room for all. */
  isGrave: boolean;
}

function textOf(block: Block): string | undefined {
  switch (block.partial) {
    case "line":
      return block.kind === "trigger" ? undefined : (block.text as string);
    case "attack":
      return t("Tracker.Brief.attack", block as Record<string, string>);
    case "check":
      return t("Tracker.Brief.check", block as Record<string, string>);
    case "initiative": {
      const sides = (block.sides as { name: string; sum: string }[]).map(
        ({ name, sum }) => `${name} ${sum}`,
      );
      return t("Card.of", { unit: t("Step.initiative"), what: sides.join(t("Card.comma")) });
    }
    case "result":
      return block.headline as string;
    default:
      return undefined;
  }
}

/** A card's story with one line for each roll, and none of the dice. */
export function briefOf(report: Report): BriefLine[] {
  return blocksOf(report).flatMap((block) => {
    const text = textOf(block);
    const isGrave = block.passed === false || block.kind === "casualties" || block.kind === "grave";
    return text ? { text, side: (block.side as SideId | undefined) ?? null, isGrave } : [];
  });
}
