import type { Data } from "../client/utils.ts";
import type { Source, World, Write } from "./world.ts";

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  path: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

/** The part of `system.json` that the table reads. */
export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules: string[];
  styles: { src: string; layer: string }[];
  languages: { lang: string; name: string; path: string }[];
  documentTypes: Record<string, Record<string, Data>>;
  packs: PackMetadata[];
  grid: { type: number; distance: number; units: string };
  socket: boolean;
}

export interface PackListing {
  metadata: PackMetadata;
  index: Source[];
  folders: Source[];
}

export interface Welcome {
  type: "welcome";
  userId: string;
  activeUserIds: string[];
  manifest: Manifest;
  packs: PackListing[];
  world: World;
  paused: boolean;
  /** A scenario that this tab is to start, in a world that has none yet. */
  scenario?: string;
}

export type TabMessage =
  | { type: "write"; requestId: number; write: Write }
  | { type: "ping"; requestId: number }
  | { type: "pause"; paused: boolean }
  | { type: "emit"; channel: string; payload: unknown; recipients?: string[] };

/** Only the tab that made a request is told its `requestId`. */
export type ServerMessage =
  | Welcome
  | { type: "written"; requestId?: number; write: Write; userId: string }
  | { type: "refused"; requestId: number; reason: string }
  | { type: "pong"; requestId: number }
  | { type: "paused"; paused: boolean }
  | { type: "emitted"; channel: string; payload: unknown; senderId: string }
  | { type: "activity"; userId: string; active: boolean };
