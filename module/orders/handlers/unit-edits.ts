import { KnightModel } from "../../data/actors/knight.ts";
import { hasSameFootprint } from "../../rules/unit/footprint.ts";
import { BLANK_PROFILE } from "../../rules/unit/profile.ts";
import { BLANK_RECORD } from "../../rules/unit/record.ts";
import { freshStatus, type Form } from "../../rules/unit/status.ts";
import { isPresent, type Unit } from "../../rules/unit/unit.ts";
import { combatantModelOf } from "../battles.ts";
import { tokenPlacement } from "../placement.ts";
import { isEmpty, updateEdit, type UpdateEdit } from "../queue/edits.ts";

const STATUS_KEYS = Object.keys(freshStatus(BLANK_PROFILE)) as (keyof Unit)[];
const RECORD_KEYS = Object.keys(BLANK_RECORD) as (keyof Unit)[];

/** The values of `keys` in which a unit differs from what it was; all of them for a new one. */
function changed(keys: (keyof Unit)[], before: Unit | null, after: Unit): object {
  const differing = keys.filter((key) => before?.[key] !== after[key]);
  return Object.fromEntries(differing.map((key) => [key, after[key]]));
}

/** An ambush party takes its figures out of its unit's roster line. */
export function actorSystem(before: Unit | null, after: Unit): object {
  const { figures } = after.profile;
  const status = changed(STATUS_KEYS, before, after);
  return { status, ...(figures !== before?.profile.figures && { figures }) };
}

export function combatantFields(
  before: Unit | null,
  after: Unit,
): { system: object; hidden: boolean } {
  return { system: changed(RECORD_KEYS, before, after), hidden: after.presence === "ambush" };
}

/** knight.forms */
export function artOf({ system, img }: ActorDoc, form: Form): string | null | undefined {
  return form === "animal" && system instanceof KnightModel ? system.animalArt : img;
}

export function tokenEdit(token: TokenDoc, before: Unit, after: Unit): UpdateEdit {
  return updateEdit(token, {
    ...(!hasSameFootprint(before, after) && tokenPlacement(token.parent!, after)),
    ...(isPresent(before) !== isPresent(after) && { hidden: !isPresent(after) }),
    ...(before.form !== after.form && { "texture.src": artOf(token.actor!, after.form) }),
  });
}

export function actorEdit(actor: ActorDoc, before: Unit, after: Unit): UpdateEdit {
  return updateEdit(actor, { system: actorSystem(before, after) });
}

/** The writes that turn a unit in battle from `before` into `after`, as its next revision. */
export function unitEdits(
  token: TokenDoc,
  combatant: CombatantDoc,
  before: Unit,
  after: Unit,
): UpdateEdit[] {
  const record = updateEdit(combatant, combatantFields(before, after));
  const edits = [tokenEdit(token, before, after), actorEdit(token.actor!, before, after), record];
  if (edits.every(isEmpty)) return [];
  const { revision } = combatantModelOf(combatant);
  record.changes.push({ path: "system.revision", before: revision, after: revision + 1 });
  return edits;
}
