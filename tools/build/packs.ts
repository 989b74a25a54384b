import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Language, Pack } from "../../module/content/catalogue.ts";
import type { PackDocument } from "../../module/content/documents.ts";
import { PIXELS_PER_INCH } from "../../module/content/scenario-documents.ts";
import { paintMap } from "../../module/painter/paint-map.ts";
import manifest from "../../system.json";
import { mapPath } from "../content/adventure.ts";
import { battleStateOf } from "../content/battle-state.ts";
import { packContents } from "../content/pack-contents.ts";
import { scenarioSources } from "../content/scenario-source.ts";

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** The compiler skips what it does not understand in silence, so the result is read back. */
async function compile(name: string, documents: PackDocument[], scratch: string): Promise<void> {
  const [sources, pack] = [join(scratch, name), `dist/packs/${name}`];
  const written = new Map<unknown, unknown>();
  for (const [index, document] of documents.entries()) {
    const json = JSON.stringify(document);
    write(join(sources, `${index}.json`), json);
    if (written.has(document._key)) throw new Error(`${name}: ${document._id} is used twice`);
    written.set(document._key, JSON.parse(json));
  }
  await compilePack(sources, pack);

  const read = new Map<unknown, unknown>();
  const transformEntry = (document: PackDocument): false => {
    read.set(document._key, document);
    return false;
  };
  await extractPack(pack, `${sources}-read`, { transformEntry });
  if (!isDeepStrictEqual(read, written)) throw new Error(`${pack} was not read back as written`);
}

export async function writePacks(): Promise<void> {
  const packs = manifest.packs.map(({ name }) => {
    const [pack, language] = name.split("-") as [Pack, Language];
    return [name, packContents(pack, language)] as const;
  });
  const scratch = mkdtempSync(join(tmpdir(), "maztica-packs-"));
  try {
    for (const [name, documents] of packs) await compile(name, documents, scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** The scenarios' pictures. Scenes of format 1 have them as their backgrounds. */
export function writeMaps(): void {
  for (const source of scenarioSources()) {
    const map = paintMap(battleStateOf(source), source.scenery, PIXELS_PER_INCH);
    write(`dist/${mapPath(source)}`, map);
  }
}
