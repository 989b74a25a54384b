import * as fields from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { Roll } from "../dice/roll.ts";
import { CONST, game } from "../globals.ts";
import { presentation } from "../presentation.ts";
import { notInBothVersions } from "../strict.ts";
import type { Data } from "../utils.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./document.ts";
import {
  ForeignDocumentField,
  inertFields,
  numberField,
  subtypeFields,
  trackedFields,
} from "./document-fields.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface Speaking {
  actor?: Actor | null;
  token?: TokenDocument | null;
  alias?: string;
}

export class ChatMessage extends ClientDocument {
  static override documentName = "ChatMessage";
  static override coreTypes = ["base"];

  declare author: User | null;
  declare timestamp: number;
  declare style: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    const isEvaluated = (json: string): boolean => JSON.parse(json).evaluated === true;
    const roll = { validate: isEvaluated, validationError: "must be an evaluated Roll" };
    return {
      ...trackedFields(),
      ...subtypeFields("ChatMessage", "base"),
      style: numberField(0, { choices: Object.values(CONST.CHAT_MESSAGE_STYLES) }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: numberField(0, { initial: () => Date.now() }),
      flavor: new fields.HTMLField(),
      content: new fields.HTMLField(),
      speaker: new fields.SchemaField({
        scene: new fields.DocumentIdField(),
        actor: new fields.DocumentIdField(),
        token: new fields.DocumentIdField(),
        alias: new fields.StringField(),
      }),
      whisper: new fields.ArrayField(new fields.DocumentIdField()),
      blind: new fields.BooleanField(),
      rolls: new fields.ArrayField(new fields.JSONField(roll)),
      ...inertFields("sound", "emote"),
    };
  }

  static getSpeaker({ actor, token = actor?.token, alias }: Speaking = {}): Speaker {
    return {
      scene: (token?.parent ?? game.scenes.viewed)?.id ?? null,
      actor: token?.actorId ?? actor?.id ?? null,
      token: token?.id ?? null,
      alias: alias ?? (token ?? actor ?? game.user).name,
    };
  }

  static getWhisperRecipients(name: string): User[] {
    if (name.toUpperCase() === "GM") return game.users.filter((user) => user.isGM);
    return game.users.filter((user) => user.name === name);
  }

  get alias(): string {
    return this.speaker.alias || (this.author?.name ?? "");
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  override get visible(): boolean {
    return !this.whisper.length || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return this.visible;
  }

  override getUserLevel(user: User = game.user): number {
    const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    return user === this.author ? OWNER : NONE;
  }

  override prepareDerivedData(): void {
    this.rolls = this.rolls.map((roll) => (roll instanceof Roll ? roll : Roll.fromData(roll)));
  }

  renderHTML(): Promise<HTMLElement> {
    return presentation.renderMessage(this);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (this.isRoll && this.whisper.length) notInBothVersions("a way to keep a roll private");
    return super._preCreate(data, options, user);
  }
}
