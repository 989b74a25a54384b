import { profileModelOf, type ProfileModel } from "../data/actors/profile-model.ts";
import type { Placement } from "../rules/geometry/rect.ts";
import type { Profile } from "../rules/unit/profile.ts";
import { BLANK_RECORD, type BattleRecord } from "../rules/unit/record.ts";
import { changed } from "../rules/unit/changed.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { storedValue } from "./documents.ts";
import { placementOf } from "./placement.ts";
import type { Scale } from "./scale.ts";
import { Memo } from "./memo.ts";

type Holder = TokenDoc | ActorDoc;

const units = new Memo<Holder, Unit>();
const profiles = new Memo<Holder, Profile>();
const profileTexts = new Memo<Profile, string>();

/** Any update makes an actor's profile anew, though most change only its status. */
function cachedProfile(holder: Holder, { profile }: ProfileModel): Profile {
  const text = profileTexts.get(profile, [], () => JSON.stringify(profile));
  return profiles.get(holder, [text], () => JSON.parse(text));
}

function assemble(holder: Holder, model: ProfileModel, place: Placement, record: object): Unit {
  const profile = cachedProfile(holder, model);
  const text = JSON.stringify([holder.id, holder.name, place, model.status, record]);
  return units.get(holder, [profile, text], () => {
    const [id, name, place, status, { revision, detachedFrom, ...record }] = JSON.parse(text);
    // A spell that is taken off the sheet takes its preparation with it.
    if (!profile.spells.some((spell) => spell.id === record.pending?.spell)) record.pending = null;
    return changed({ id, name, profile, ...place, ...status, ...record });
  });
}

/** Nothing for a token whose actor is gone, or is no unit, knight, hero or building. */
export function readToken(
  token: TokenDoc,
  scale: Scale,
  combatant?: CombatantDoc,
): Unit | undefined {
  const model = profileModelOf(token.actor);
  const record = combatant ? storedValue<BattleRecord>(combatant, "system")! : BLANK_RECORD;
  return model && assemble(token, model, placementOf(token, scale), record);
}

export function readActor(actor: ActorDoc): Unit | undefined {
  const model = profileModelOf(actor);
  return model && assemble(actor, model, { x: 0, y: 0, facing: 0 }, BLANK_RECORD);
}
