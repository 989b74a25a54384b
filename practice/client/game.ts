import type { Manifest, Welcome } from "../shared/protocol.ts";
import { WORLD_DOCUMENTS } from "../shared/world.ts";
import { Collection } from "./collection.ts";
import { CompendiumCollection } from "./collections/compendium.ts";
import { Combats, Scenes, Users, WorldCollection } from "./collections/world-collection.ts";
import type { Connection } from "./connection.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combat } from "./documents/combat.ts";
import type { Folder } from "./documents/folder.ts";
import type { Item } from "./documents/item.ts";
import type { JournalEntry } from "./documents/journal.ts";
import type { User } from "./documents/user.ts";
import { game } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./localization.ts";
import { ClientSettings } from "./settings.ts";
import { strict } from "./strict.ts";

declare module "./globals.ts" {
  interface Game {
    connection: Connection;
    system: Manifest & { api?: { startScenario?(id: string): Promise<unknown> } };
    version: string;
    release: { generation: number };
    ready: boolean;
    paused: boolean;
    togglePause: typeof togglePause;
    i18n: Localization;
    settings: ClientSettings;
    userId: string;
    readonly user: User;
    readonly combat: Combat | null;
    collections: Collection<WorldCollection>;
    packs: Collection<CompendiumCollection>;
    users: Users;
    folders: WorldCollection<Folder>;
    actors: WorldCollection<Actor>;
    items: WorldCollection<Item>;
    journal: WorldCollection<JournalEntry>;
    scenes: Scenes;
    combats: Combats;
    messages: WorldCollection<ChatMessage>;
  }
}

const LANGUAGE_SETTING = "core.language";

/** `?lang=` makes the choice once; after that it is the browser's stored setting. */
function registerLanguage({ languages }: Manifest): string {
  const choices = Object.fromEntries(languages.map(({ lang, name }) => [lang, name]));
  game.settings.register("core", "language", { type: String, default: "en", choices });
  const address = new URL(location.href);
  const asked = address.searchParams.get("lang");
  if (asked && asked in choices) localStorage.setItem(LANGUAGE_SETTING, JSON.stringify(asked));
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  return game.settings.get("core", "language") as string;
}

function togglePause(paused: boolean, options: { broadcast?: boolean } = {}): void {
  game.paused = paused;
  if (options.broadcast && game.user.isGM) game.connection.broadcastPause(paused);
  Hooks.callAll("pauseGame", paused, options);
}

/** Fills in the part of `game` that exists during the `init` hook. */
export async function installGame(connection: Connection, welcome: Welcome): Promise<void> {
  const { manifest, userId } = welcome;
  // `?generation=14` gives scenes and tokens V14's shape.
  const generation = new URL(location.href).searchParams.get("generation") === "14" ? 14 : 13;
  const version = `${generation}.347`;
  Object.assign(game, {
    connection,
    userId,
    system: { ...manifest },
    world: strict("game.world", { id: "practice", title: "Practice table" }),
    version,
    release: strict("game.release", {
      generation,
      build: 347,
      version,
      // A self-test's report from here must not pass for one from Foundry.
      display: "the practice table, not Foundry",
    }),
    modules: new Collection(),
    socket: connection.socket,
    settings: new ClientSettings(),
    ready: false,
    paused: welcome.paused,
    togglePause,
    // Dice So Nice is not installed.
    dice3d: undefined,
  });
  const lang = registerLanguage(manifest);
  const { path } = manifest.languages.find((language) => language.lang === lang)!;
  const strings = await (await fetch(`systems/${manifest.id}/${path}`)).json();
  game.i18n = new Localization(lang, strings);
}

/** Builds the world's documents, with the classes that the system has configured. */
export function loadDocuments({ world, packs, activeUserIds }: Welcome): void {
  const named = {
    users: new Users("User"),
    folders: new WorldCollection("Folder"),
    actors: new WorldCollection("Actor"),
    items: new WorldCollection("Item"),
    journal: new WorldCollection("JournalEntry"),
    scenes: new Scenes("Scene"),
    combats: new Combats("Combat"),
    messages: new WorldCollection("ChatMessage"),
  };
  const all = [...Object.values(named), new WorldCollection("Setting")] as WorldCollection[];
  Object.assign(game, named, {
    collections: new Collection(all.map((collection) => [collection.documentName, collection])),
    packs: new Collection(),
  });
  Object.defineProperties(game, {
    user: { get: () => game.users.get(game.userId) },
    combat: { get: () => game.combats.viewed },
  });
  for (const pack of packs.map((listing) => new CompendiumCollection(listing))) {
    game.packs.set(pack.collection, pack);
  }
  for (const name of WORLD_DOCUMENTS) game.collections.get(name)!.match(world[name]);
  for (const id of activeUserIds) game.users.get(id)!.active = true;
}
