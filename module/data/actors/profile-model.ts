import { group, text } from "../../rules/fields/field.ts";
import { layoutOf } from "../../rules/unit/footprint.ts";
import {
  BLANK_PROFILE,
  impliedFields,
  profileFields,
  type Profile,
  type UnitKind,
} from "../../rules/unit/profile.ts";
import { freshStatus, STATUS_FIELDS, type Status } from "../../rules/unit/status.ts";
import { newUnit } from "../../rules/unit/unit.ts";
import { AbilityModel } from "../ability.ts";
import { emblem, hasPlainToken, isPlaceholder } from "../emblems.ts";
import { dataSchema, type Schema } from "../fields.ts";
import { SpellModel } from "../spell.ts";
import { SystemModel } from "../system-model.ts";
import { ownItems } from "./copy.ts";

const profiles = new WeakMap<object, Profile>();

/** A formation or frontage left out follows from the roster line. */
export function profileSchema(kind: UnitKind, initial: Partial<Profile> = {}): Schema {
  const fields = { ...profileFields(kind), status: group(STATUS_FIELDS), notes: text };
  return dataSchema(fields, { ...initial, status: { formation: null, frontage: null } });
}

/** The `system` of every actor that can stand on a battlefield. */
export abstract class ProfileModel extends SystemModel<Actor.Implementation> {
  declare status: Status;
  declare notes: string;

  abstract get kind(): UnitKind;

  /** What the rules know of this actor. It is the same object until the actor next changes. */
  get profile(): Profile {
    let profile = profiles.get(this);
    if (!profile) profiles.set(this, (profile = this.readProfile()));
    return profile;
  }

  /** The picture of the form that the actor is in. */
  get art(): string {
    return this.parent.img ?? this.defaultArt;
  }

  protected get defaultArt(): string {
    return emblem(this.kind);
  }

  private readProfile(): Profile {
    const stored = Object.entries(this).filter(([key]) => key in BLANK_PROFILE);
    const items: unknown[] = (this.parent ? ownItems(this.parent) : []).map(({ system }) => system);
    const spells = items.filter((it) => it instanceof SpellModel).map(({ spell }) => spell);
    const abilities = items.filter((it) => it instanceof AbilityModel).map((it) => it.ability);
    const profile = { ...BLANK_PROFILE, ...Object.fromEntries(stored), kind: this.kind };
    return { ...profile, ...impliedFields(profile), spells, abilities };
  }

  override prepareDerivedData(): void {
    profiles.delete(this);
    if (this.status.formation && this.status.frontage) return;
    const fresh = freshStatus(this.readProfile());
    this.status.formation ??= fresh.formation;
    this.status.frontage ??= fresh.frontage;
  }

  protected override async _preCreate(): Promise<void> {
    this.prepareDerivedData();
    const actor = this.parent;
    const { formation, frontage } = this.status;
    const img = isPlaceholder(actor.img) ? this.defaultArt : actor.img!;
    const changes: object = {
      img,
      system: { status: { formation, frontage } },
      ...(hasPlainToken(actor) && { prototypeToken: this.newToken(img) }),
    };
    actor.updateSource(changes);
  }

  private newToken(src: string): object {
    const unit = newUnit({ id: "", name: "", profile: this.readProfile(), ...this.status });
    const { width, depth } = layoutOf(unit);
    // V13 keeps a token's size in halves of a grid space.
    const inHalves = (inches: number): number => Math.ceil(inches * 2) / 2;
    const displayName = CONST.TOKEN_DISPLAY_MODES.HOVER;
    return { texture: { src }, width: inHalves(width), height: inHalves(depth), displayName };
  }
}

/** The `system` of a unit, knight, hero or building; nothing for any other actor. */
export function profileModelOf(
  actor: { system: unknown } | null | undefined,
): ProfileModel | undefined {
  return actor?.system instanceof ProfileModel ? actor.system : undefined;
}
