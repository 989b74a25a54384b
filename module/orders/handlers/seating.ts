import { t } from "../../i18n.ts";
import type { Side, SideCommand } from "../../rules/battle/state.ts";
import { commandIdOf, COMPUTER, MAIN_BODY } from "../../rules/turn/side-commands.ts";
import { otherSide, type SideId } from "../../rules/unit/record.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { storedValue } from "../documents.ts";
import { leadersOf, type Leadership } from "../leaders.ts";
import { updateEdit, type Edit } from "../queue/edits.ts";
import type { Terms } from "../set-up.ts";

function perSide<Value>(read: (side: SideId) => Value): Record<SideId, Value> {
  return { a: read("a"), b: read("b") };
}

/** The sides, their commands and their players, as a battle stores them. */
export function seatingOf(
  terms: Terms,
  kept: readonly SideCommand[] = [],
): Leadership & { sides: Record<SideId, Side> } {
  const { sides } = terms;
  const isUser = (id: string): boolean => game.users!.has(id);
  const commands = (terms.commands ?? kept).map(({ id, side, name, colour, player }) => {
    return { id, side, name, colour, player: player === COMPUTER || isUser(player) ? player : "" };
  });
  const leaders = (side: SideId): string[] =>
    commands.filter((it) => it.side === side).map(({ player }) => player);
  // To lead a command is to join its side, and to leave the other.
  const hasLeft = (id: string, side: SideId): boolean => leaders(otherSide(side)).includes(id);
  return {
    sides: perSide((side) => ({
      name: sides[side].name.trim() || t(`Orders.Side.${side}`),
      home: sides[side].home,
    })),
    commands,
    players: perSide((side) => {
      const stay = sides[side].players.filter((id) => !hasLeft(id, side));
      return [...new Set([...stay, ...leaders(side)])].filter(isUser);
    }),
  };
}

/** A unit in the command that the terms give it. */
export function assigned(unit: Unit, { commands }: Terms): Unit {
  if (!commands) return unit;
  const own = commands.find(({ side, units }) => side === unit.side && units.includes(unit.id));
  return { ...unit, command: own?.id ?? MAIN_BODY };
}

/** A unit's leaders own it, and their allies may look. The enemy and the `relieved` own it no more. */
export function ownershipEdits(
  { actor }: TokenDoc,
  unit: Unit,
  seating: Leadership,
  relieved: readonly string[] = [],
): Edit[] {
  const { side } = unit;
  if (!side || !actor) return [];
  const { players } = seating;
  const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const owns = (id: string): boolean => storedValue(actor, `ownership.${id}`) === OWNER;
  const onlookers = [...[...players[otherSide(side)], ...relieved].filter(owns), ...players[side]];
  const leaders = leadersOf(seating, { side, command: commandIdOf(seating, unit) });
  const levels = [
    ...onlookers.map((id) => [id, OBSERVER] as const),
    ...leaders.map((id) => [id, OWNER] as const),
  ].filter(([id]) => !game.users!.get(id)?.isGM);
  return [{ ...updateEdit(actor, { ownership: Object.fromEntries(levels) }), oneWay: true }];
}
