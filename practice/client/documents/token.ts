import { syntheticSource, type Source } from "../../shared/world.ts";
import { DataModel, type ModelContext } from "../data/data-model.ts";
import * as fields from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { CONST, game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { notInBothVersions } from "../strict.ts";
import type { Color, Data } from "../utils.ts";
import type { Actor } from "./actor.ts";
import { CanvasDocument, type Point } from "./canvas-document.ts";
import type { Combat, Combatant } from "./combat.ts";
import { classOf } from "./document.ts";
import { identityFields, inertFields, numberField, textureField } from "./document-fields.ts";
import { type MovementRequest, proposeMovement } from "./token-movement.ts";
import type { User } from "./user.ts";

export interface TokenLook {
  name: string;
  actorLink: boolean;
  width: number;
  height: number;
  texture: { src: string; scaleX: number; scaleY: number; tint: Color; fit: string };
}

function lookFields(): Schema {
  const size = (): fields.NumberField => numberField(1, { positive: true, step: 0.5 });
  const display = { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) };
  return {
    name: new fields.StringField({ required: true }),
    displayName: numberField(0, display),
    displayBars: numberField(0, display),
    actorLink: new fields.BooleanField(),
    width: size(),
    height: size(),
    texture: textureField(CONST.DEFAULT_TOKEN, 0.5, "contain"),
    lockRotation: new fields.BooleanField(),
    rotation: new fields.AngleField(),
    alpha: new fields.AlphaField(),
    disposition: numberField(-1, { choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
    flags: new fields.ObjectField(),
    ...inertFields("bar1", "bar2", "light", "sight", "detectionModes", "occludable", "ring"),
    ...inertFields("turnMarker", "movementAction"),
  };
}

export class PrototypeToken extends DataModel {
  static override defineSchema(): Schema {
    return { ...lookFields(), ...inertFields("appendNumber", "prependAdjective", "randomImg") };
  }
}

export class TokenDocument extends CanvasDocument {
  static override documentName = "Token";

  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare rotation: number;
  declare lockRotation: boolean;
  declare alpha: number;
  declare hidden: boolean;
  declare locked: boolean;
  declare disposition: number;
  declare displayName: number;
  declare texture: TokenLook["texture"];
  declare _syntheticActor: Actor | null;

  static override defineSchema(): Schema {
    const isV14 = game.release.generation >= 14;
    return {
      ...lookFields(),
      ...identityFields(),
      actorId: new fields.DocumentIdField(),
      delta: new fields.ObjectField({ nullable: true, initial: isV14 ? null : {} }),
      ...(isV14 && { level: new fields.DocumentIdField({ initial: "defaultLevel0000" }) }),
      x: numberField(0, { integer: true }),
      y: numberField(0, { integer: true }),
      elevation: numberField(0),
      shape: numberField(CONST.TOKEN_SHAPES.RECTANGLE_1),
      sort: new fields.IntegerSortField(),
      hidden: new fields.BooleanField(),
      locked: new fields.BooleanField(),
      ...inertFields("_regions", "_movementHistory"),
    };
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    Object.defineProperty(this, "_syntheticActor", { value: null, writable: true });
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    return (this._syntheticActor ??= this.#newActor(base));
  }

  #actorSource(base: Actor): Source {
    return syntheticSource(base._source as Source, (this._source.delta ?? {}) as Data);
  }

  #newActor(base: Actor): Actor {
    return new (classOf("Actor"))(this.#actorSource(base), { parent: this, shared: true }) as Actor;
  }

  /** Lays the token's delta over its base actor again, after either has changed. */
  refreshActor(): Actor | null {
    const base = this.baseActor;
    if (!base) this._syntheticActor = null;
    else if (this._syntheticActor) {
      this._syntheticActor._source = classOf("Actor").cleanData(this.#actorSource(base));
      this._syntheticActor.reset();
    }
    return this._syntheticActor;
  }

  get combatant(): Combatant | null {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  getSize({ width = this.width, height = this.height } = {}): { width: number; height: number } {
    const { size } = this.parent!.grid;
    return { width: width * size, height: height * size };
  }

  getCenterPoint(at: Partial<Point & TokenLook> = {}): Point & { elevation: number } {
    const { width, height } = this.getSize(at);
    const { x = this.x, y = this.y } = at;
    return { x: x + width / 2, y: y + height / 2, elevation: this.elevation };
  }

  async move(waypoints: Data | Data[], options: Data = {}): Promise<boolean> {
    const { method, autoRotate, showRuler, constrainOptions, ...operation } = options;
    const request = { waypoints: [waypoints].flat(), method, autoRotate, showRuler };
    return (await this.update({}, { ...operation, movement: { [this.id]: request } })) === this;
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    if ("delta" in changes) notInBothVersions("a dependable way to write a token's delta");
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    proposeMovement(this, changes, options);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    if ("actorId" in changed || "actorLink" in changed) this._syntheticActor = null;
    super._onUpdate(changed, options, userId);
    const movement = (options._movement as Record<string, MovementRequest> | undefined)?.[this.id];
    if (movement) Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
  }

  override _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this._syntheticActor?.apps ?? {})) app.close({ submit: false });
    super._onDelete(options, userId);
    // Foundry takes a deleted token out of every encounter.
    if (userId === game.userId) for (const combat of game.combats) this.#leave(combat);
  }

  #leave(combat: Combat): void {
    const own = combat.combatants.filter(
      (c) => c.tokenId === this.id && c.sceneId === this.parent?.id,
    );
    void combat.deleteEmbeddedDocuments(
      "Combatant",
      own.map(({ id }) => id),
    );
  }

  _onRelatedUpdate(_changed: Data, _options: Data): void {}
}
