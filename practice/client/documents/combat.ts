import type { DocumentCollection } from "../collections/document-collection.ts";
import * as fields from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { CONST, game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { notModelled } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./document.ts";
import {
  EmbeddedCollectionField,
  ForeignDocumentField,
  imageField,
  inertFields,
  numberField,
  subtypeFields,
  trackedFields,
} from "./document-fields.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combat extends ClientDocument {
  static override documentName = "Combat";
  static override coreTypes = ["base"];

  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare combatants: DocumentCollection<Combatant>;

  static override defineSchema(): Schema {
    return {
      ...trackedFields(),
      ...subtypeFields("Combat", "base"),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: new fields.BooleanField(),
      round: numberField(0, { integer: true, min: 0 }),
      turn: new fields.NumberField({ required: true, integer: true, min: 0 }),
      sort: new fields.IntegerSortField(),
      ...inertFields("groups"),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByToken(token: string | TokenDocument): Combatant[] {
    const id = typeof token === "string" ? token : token.id;
    return this.combatants.filter(({ tokenId }) => tokenId === id);
  }

  async activate(): Promise<ClientDocument[]> {
    const others = game.combats.filter((combat) => combat.active && combat !== this);
    const updates = others.map(({ id }) => ({ _id: id, active: false }));
    return Combat.updateDocuments([...updates, { _id: this.id, active: true }]);
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextTurn(): Promise<this> {
    notModelled("Foundry's own order of turns");
  }

  /** Foundry asks first. */
  async endCombat(): Promise<this> {
    await this.delete();
    return this;
  }
}

export class Combatant extends ClientDocument {
  static override documentName = "Combatant";
  static override coreTypes = ["base"];

  declare parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...trackedFields(),
      ...subtypeFields("Combatant", "base"),
      actorId: new fields.DocumentIdField(),
      tokenId: new fields.DocumentIdField(),
      sceneId: new fields.DocumentIdField(),
      name: new fields.StringField(),
      img: imageField(),
      initiative: new fields.NumberField({ required: true }),
      hidden: new fields.BooleanField(),
      defeated: new fields.BooleanField(),
      ...inertFields("group"),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    const scene = this.sceneId ? game.scenes.get(this.sceneId) : this.parent?.scene;
    return scene?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get isDefeated(): boolean {
    return this.defeated;
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ||= this.token?.texture.src ?? CONST.DEFAULT_TOKEN;
  }
}
