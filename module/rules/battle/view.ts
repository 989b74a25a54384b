import { effectOf } from "../magic/spell.ts";
import { changed } from "../unit/changed.ts";
import type { SideId } from "../unit/record.ts";
import type { Unit } from "../unit/unit.ts";
import { MutableBoard, type Board } from "./board.ts";

/** A side; null for an onlooker; or a test of whether a unit's secrets are known to the viewer. */
type Viewer = SideId | null | ((unit: Unit) => boolean);

/** ambush.conceal and turn.reserves: only its own side knows of it. */
export function isConcealed({ presence }: Unit): boolean {
  return presence === "ambush" || presence === "reserve";
}

/** ambush.conceal: the other side does not learn that this spell was cast. */
export function isSecretSpell({ profile }: Unit, id: string | undefined): boolean {
  return profile.spells.some((spell) => spell.id === id && effectOf(spell).hides);
}

function withoutSecretSpells(unit: Unit): Unit {
  if (!unit.pending && !unit.spellsUsed.length) return unit;
  const spellsUsed = unit.spellsUsed.filter((id) => !isSecretSpell(unit, id));
  const pending = isSecretSpell(unit, unit.pending?.spell) ? null : unit.pending;
  const isSame = pending === unit.pending && spellsUsed.length === unit.spellsUsed.length;
  if (isSame) return unit;
  const { spells } = unit.thisTurn;
  const secrets =
    spells && unit.spellsUsed.slice(-spells).filter((id) => isSecretSpell(unit, id)).length;
  const thisTurn = { ...unit.thisTurn, spells: spells - secrets };
  return changed(unit, { spellsUsed, pending, thisTurn });
}

/** A unit as a viewer knows it, if at all. */
export function unitSeenBy(unit: Unit, viewer: Viewer): Unit | undefined {
  const known = isConcealed(unit) ? undefined : withoutSecretSpells(unit);
  if (known === unit) return unit;
  const isOwn = typeof viewer === "function" ? viewer(unit) : viewer && viewer === unit.side;
  return isOwn ? unit : known;
}

/** The battle as a viewer knows it, until `board` changes. With no secret, it is `board` itself. */
export function boardSeenBy(board: Board, viewer: Viewer): Board {
  if (board.units().every((unit) => unitSeenBy(unit, viewer) === unit)) return board;
  const state = board.state();
  const units = state.units.map((unit) => unitSeenBy(unit, viewer)).filter((unit) => !!unit);
  return new MutableBoard({ ...state, units });
}
