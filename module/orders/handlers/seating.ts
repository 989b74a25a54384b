import { t } from "../../i18n.ts";
import type { Side } from "../../rules/battle/state.ts";
import { otherSide, type SideId } from "../../rules/unit/record.ts";
import { storedValue, type TokenDoc } from "../documents.ts";
import { updateEdit, type Edit } from "../queue/edits.ts";
import type { Terms } from "../set-up.ts";

export type Players = Record<SideId, readonly string[]>;

function perSide<Value>(read: (side: SideId) => Value): Record<SideId, Value> {
  return { a: read("a"), b: read("b") };
}

/** The sides and their players, as a battle stores them. */
export function seatingOf({ sides }: Terms): { sides: Record<SideId, Side>; players: Players } {
  return {
    sides: perSide((side) => ({
      name: sides[side].name.trim() || t(`Orders.Side.${side}`),
      home: sides[side].home,
    })),
    players: perSide((side) => sides[side].players.filter((id) => game.users!.has(id))),
  };
}

/** A side's players own its units. The enemy's, and those `relieved` of it, no longer do. */
export function ownershipEdits(
  token: TokenDoc,
  side: SideId | null,
  players: Players,
  relieved: readonly string[] = [],
): Edit[] {
  const { actor } = token;
  if (!side || !actor) return [];
  const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const owns = (id: string): boolean => storedValue(actor, `ownership.${id}`) === OWNER;
  const levels = [
    ...[...players[otherSide(side)], ...relieved].filter(owns).map((id) => [id, OBSERVER] as const),
    ...players[side].map((id) => [id, OWNER] as const),
  ].filter(([id]) => !game.users!.get(id)?.isGM);
  return [{ ...updateEdit(actor, { ownership: Object.fromEntries(levels) }), oneWay: true }];
}
