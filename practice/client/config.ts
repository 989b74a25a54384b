import type { Manifest } from "../shared/protocol.ts";
import { Roll } from "./dice/roll.ts";
import { Die, NumericTerm, OperatorTerm, RollTerm } from "./dice/terms.ts";
import { classOf, ClientDocument, configOf, type DocumentConfig } from "./documents/document.ts";
import { Actor } from "./documents/actor.ts";
import { Adventure } from "./documents/adventure.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { Folder } from "./documents/folder.ts";
import { Item } from "./documents/item.ts";
import { JournalEntry, JournalEntryPage } from "./documents/journal.ts";
import { RegionBehavior, RegionDocument } from "./documents/region.ts";
import { Scene } from "./documents/scene.ts";
import { Setting } from "./documents/setting.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { CONFIG, foundry, game, ui } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./localization.ts";
import { strict } from "./strict.ts";

declare module "./globals.ts" {
  interface Config {
    Actor: DocumentConfig;
    Item: DocumentConfig;
    Token: DocumentConfig;
    Region: DocumentConfig;
    RegionBehavior: DocumentConfig;
    Dice: { randomUniform(): number; rolls: (typeof Roll)[] };
  }
}

const DOCUMENTS = {
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  RegionBehavior,
  RegionDocument,
  Scene,
  Setting,
  TokenDocument,
  User,
};

/** Publishes the document classes, the dice and `CONFIG`. */
export function installDocuments({ documentTypes }: Manifest): void {
  for (const documentClass of Object.values(DOCUMENTS)) {
    const name = documentClass.documentName;
    const types = Object.keys(documentTypes[name] ?? {});
    const typeLabels = Object.fromEntries(types.map((type) => [type, `TYPES.${name}.${type}`]));
    const config = { documentClass, dataModels: {}, typeLabels, typeIcons: {} };
    CONFIG[name] = strict(`CONFIG.${name}`, config);
  }
  CONFIG.Dice = strict("CONFIG.Dice", { randomUniform: Math.random, rolls: [Roll] });

  const lookups = { fromUuid, fromUuidSync, getDocumentClass: classOf };
  const terms = strict("foundry.dice.terms", {
    Die,
    DiceTerm: Die,
    NumericTerm,
    OperatorTerm,
    RollTerm,
  });
  Object.assign(foundry.utils as object, lookups);
  Object.assign(foundry.abstract as object, { Document: ClientDocument });
  Object.assign(foundry, {
    documents: strict("foundry.documents", DOCUMENTS),
    dice: strict("foundry.dice", { Roll, terms }),
    helpers: strict("foundry.helpers", { Hooks, Localization }),
  });
  Object.assign(globalThis, DOCUMENTS, lookups, { game, CONFIG, ui, Hooks, Roll });
}

export function localizeDataModels(): void {
  for (const { documentName } of Object.values(DOCUMENTS)) {
    for (const model of Object.values(configOf(documentName).dataModels)) {
      Localization.localizeDataModel(model);
    }
  }
}
