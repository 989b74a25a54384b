import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { PackListing, PackMetadata } from "../shared/protocol.ts";
import type { Source } from "../shared/world.ts";

export interface Pack {
  listing: PackListing;
  documents: Source[];
}

const INDEXED = ["_id", "name", "img", "type", "sort", "folder", "thumb", "caption"];

function indexEntry(source: Source): Source {
  const entries = Object.entries(source).filter(([key]) => INDEXED.includes(key));
  return Object.fromEntries(entries) as Source;
}

/** Reads a copy, since opening a LevelDB locks it and writes to it. */
export async function readPack(systemFolder: string, metadata: PackMetadata): Promise<Pack> {
  const scratch = mkdtempSync(join(tmpdir(), "practice-pack-"));
  const documents: Source[] = [];
  const folders: Source[] = [];
  try {
    cpSync(join(systemFolder, metadata.path), join(scratch, "pack"), { recursive: true });
    await extractPack<Source>(join(scratch, "pack"), join(scratch, "unused"), {
      transformEntry({ _key, ...source }): false {
        (String(_key).startsWith("!folders!") ? folders : documents).push(source);
        return false;
      },
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return { listing: { metadata, index: documents.map(indexEntry), folders }, documents };
}
