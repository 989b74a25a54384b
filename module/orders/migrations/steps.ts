import { profileModelOf } from "../../data/actors/profile-model.ts";
import { DEFAULT_RULES, type HouseRules } from "../../rules/house-rules/house-rules.ts";
import { mendedTable } from "../../rules/house-rules/validity.ts";
import { battleModelOf, battleOf, combatantModelOf, combatantOf, isBattle } from "../battles.ts";
import { FOUGHT_FLAG, SIDE_FLAG } from "../campaign-flags.ts";
import { storedValue } from "../documents.ts";
import { CARD_PATH } from "../queue/cards.ts";
import type { Edit } from "../queue/edits.ts";
import { correctionsIn } from "../rules-setting.ts";
import type { Step } from "./step.ts";
import { UNDO_TO_LOGS } from "./undo-to-logs.ts";

interface Format1Card {
  format: number;
  entries: Record<string, { undo?: { edits: Edit[]; scope: string | null } | null } | null>;
}

function figuresOf({ actor }: CombatantDoc): number {
  return (actor && profileModelOf(actor)?.profile.figures) ?? 0;
}

function detachedFrom({ parent, tokenId }: CombatantDoc): number {
  const parties = parent!.combatants.filter((it) => combatantModelOf(it).detachedFrom === tokenId);
  return parties.reduce((sum, party) => sum + figuresOf(party), 0);
}

/** Undoing an ambush gives a unit its party's figures back, so they must stop counting as detached. */
function withDetached(edits: Edit[], scope: string | null): Edit[] {
  if (!edits.some((it) => it.type === "create" && it.documentName === "Combatant")) return edits;
  const added = edits.flatMap((edit): Edit[] => {
    if (edit.type !== "update") return [];
    const figures = edit.changes.find(({ path }) => path === "system.figures");
    const unit = game.combats!.get(scope!)?.combatants.find((it) => it.actor?.uuid === edit.uuid);
    if (!figures || !unit) return [];
    const whole = figuresOf(unit) + detachedFrom(unit);
    const [before, after] = [figures.before, figures.after].map((it) =>
      Math.max(0, whole - Number(it)),
    );
    const changes = [{ path: "system.detached", before, after }];
    return [{ type: "update", uuid: unit.uuid, changes }];
  });
  return [...edits, ...added];
}

/** In order. A step that has been released never changes. */
export const STEPS: Step[] = [
  // A battle keeps the scale that it began with: its grid's distance, read as inches.
  {
    format: 2,
    documents: {
      Combat: (combat) =>
        isBattle(combat) && !battleModelOf(combat).squareInches
          ? { "system.squareInches": combat.scene!.grid.distance }
          : undefined,
    },
  },
  // The tokens of a battle in progress can go on to a campaign.
  {
    format: 2,
    documents: {
      Token(token: TokenDoc): object | undefined {
        const combat = battleOf(token.parent);
        const combatant = combat && combatantOf(combat, token.id!);
        return combatant && { [SIDE_FLAG]: combatantModelOf(combatant).side, [FOUGHT_FLAG]: true };
      },
    },
  },
  // A unit counts the figures that it has detached, and a card's summary has a class.
  {
    format: 2,
    documents: {
      Combatant: (it) =>
        isBattle(it.parent) ? { "system.detached": detachedFrom(it) } : undefined,
      ChatMessage(message: MessageDoc): object | undefined {
        const card = storedValue<Format1Card>(message, CARD_PATH);
        if (card?.format !== 1) return undefined;
        const undos = Object.entries(card.entries ?? {}).flatMap(([id, entry]) => {
          const { edits, scope = null } = entry?.undo ?? {};
          return edits
            ? [[`${CARD_PATH}.entries.${id}.undo.edits`, withDetached(edits, scope)]]
            : [];
        });
        const content = message.content.replace("<p>", '<p class="mz-summary">');
        return { ...Object.fromEntries(undos), content, [`${CARD_PATH}.format`]: 2 };
      },
    },
  },
  ...UNDO_TO_LOGS,
  // The rules table's thresholds are in order.
  {
    format: 2,
    settings: {
      rulesTable: (stored: Partial<HouseRules>) =>
        correctionsIn(mendedTable({ ...DEFAULT_RULES, ...stored })),
    },
  },
];
