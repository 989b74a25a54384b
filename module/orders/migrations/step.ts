import type { Edit } from "../queue/edits.ts";

export interface Documents {
  Folder: Folder.Implementation;
  /** The world's actors, and then those of unlinked tokens. */
  Actor: ActorDoc;
  /** The world's items, and those of every actor. */
  Item: Item.Implementation;
  Scene: SceneDoc;
  Token: TokenDoc;
  Region: RegionDoc;
  Combat: CombatDoc;
  Combatant: CombatantDoc;
  ChatMessage: MessageDoc;
}

/**
 * One change to what a world stores. After a cut-off all the steps of a format run again, so each
 * must be harmless on data that it, or a later step, has already changed.
 */
export interface Step {
  /** The format that it leads to. */
  format: number;
  /** The values that a document should have, nested or with dotted keys. */
  documents?: { [Name in keyof Documents]?: (document: Documents[Name]) => object | undefined };
  /** By key: a world setting's new value, from its stored one. */
  settings?: Record<string, (stored: never) => object>;
  /** Any other writes, such as new documents. */
  edits?: () => Edit[];
}
