import { isGamemaster } from "../../shared/permissions.ts";
import type { ModelContext } from "../data/data-model.ts";
import { ColorField, ObjectField } from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { CONST, game } from "../globals.ts";
import type { Color } from "../utils.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./document.ts";
import {
  ForeignDocumentField,
  imageField,
  nameField,
  numberField,
  trackedFields,
} from "./document-fields.ts";

const ROLES: Record<string, number> = CONST.USER_ROLES;
const PLAYERS_MAY = ["MESSAGE_WHISPER", "PING_CANVAS", "QUERY_USER", "SHOW_CURSOR", "SHOW_RULER"];

export class User extends ClientDocument {
  static override documentName = "User";

  declare role: number;
  declare permissions: Record<string, boolean>;
  declare color: Color;
  declare avatar: string;
  declare character: Actor | null;
  declare active: boolean;
  /** The placeable tokens that the user has targeted. */
  declare targets: Set<object>;

  static override defineSchema(): Schema {
    return {
      ...trackedFields(),
      name: nameField(),
      role: numberField(ROLES.PLAYER, { choices: Object.values(ROLES) }),
      permissions: new ObjectField(),
      color: new ColorField(),
      avatar: imageField(CONST.DEFAULT_TOKEN),
      character: new ForeignDocumentField("Actor"),
    };
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    this.active = false;
    this.targets = new Set();
  }

  get isGM(): boolean {
    return isGamemaster(this._source);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  override getUserLevel(user: User = game.user): number {
    const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    return user === this ? OWNER : NONE;
  }

  hasRole(role: string | number): boolean {
    return this.role >= (typeof role === "string" ? ROLES[role] : role);
  }

  hasPermission(permission: string): boolean {
    if (this.hasRole("GAMEMASTER")) return true;
    return this.permissions[permission] ?? (this.isGM || PLAYERS_MAY.includes(permission));
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action) : this.hasPermission(action);
  }
}
