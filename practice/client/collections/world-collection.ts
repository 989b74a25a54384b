import type { Combat } from "../documents/combat.ts";
import type { ClientDocument } from "../documents/document.ts";
import type { Folder } from "../documents/folder.ts";
import type { Scene } from "../documents/scene.ts";
import type { User } from "../documents/user.ts";
import { game, ui } from "../globals.ts";
import { type Data, mergeObject } from "../utils.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { DocumentCollection } from "./document-collection.ts";

export class WorldCollection<
  T extends ClientDocument = ClientDocument,
> extends DocumentCollection<T> {
  get folders(): Folder[] {
    return game.folders.filter((folder) => folder.type === this.documentName);
  }

  fromCompendium(document: ClientDocument | Data, options: Data = {}): Data {
    const {
      clearFolder = false,
      clearSort = true,
      clearOwnership = true,
      keepId = false,
    } = options;
    const isDocument = "_source" in document;
    const data = isDocument ? (document as ClientDocument).toObject() : structuredClone(document);
    if (isDocument && document.pack) {
      mergeObject(data, { "_stats.compendiumSource": document.uuid });
    }
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [game.user.id]: 3 };
    if ("active" in data) data.active = false;
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<T | undefined> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${pack.collection} has no document ${id}.`);
    const data = mergeObject(this.fromCompendium(document, options), changes);
    return (await this.documentClass.create(data, options)) as T | undefined;
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  /** The same user in every tab: the connected GM of the highest role, then of the lowest id. */
  get activeGM(): User | null {
    const connected = this.filter((user) => user.active && user.isGM);
    return connected.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.find((scene) => scene.isView);
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  /** The encounters of the scene in view, and those tied to no scene. */
  get combats(): Combat[] {
    return this.filter(({ scene }) => scene === null || scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    const tracker = "combat" in ui ? (ui.combat as { viewed: Combat | null }) : null;
    return tracker?.viewed ?? null;
  }
}
