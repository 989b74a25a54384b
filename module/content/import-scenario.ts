import { withLevel } from "../data/scene-level.ts";
import { SYSTEM_ID } from "../system.ts";
import { LANGUAGES, type Translation } from "./catalogue.ts";
import { planOf } from "./scenario-plan.ts";

interface Source {
  _id: string;
  name: string;
  folder?: string | null;
  flags: Record<string, { translations: Translation[] }>;
}

interface Contents {
  folders: Source[];
  actors: Source[];
  journal: Source[];
  scenes: (Source & { journal: string; tokens: { actorId: string }[] })[];
}

/** Gives each document a new id, and answers with the new id of an old one. */
function renew(sources: Source[]): (id: string) => string {
  const ids = new Map(sources.map(({ _id }) => [_id, foundry.utils.randomID()]));
  for (const source of sources) source._id = ids.get(source._id)!;
  return (id) => ids.get(id)!;
}

function number(source: Source, copy: number): void {
  const name = source.flags[SYSTEM_ID].translations.find(({ path }) => path === "name")!;
  for (const language of LANGUAGES) name[language] += ` (${copy})`;
  source.name += ` (${copy})`;
}

function freshCopy(documents: object): Contents {
  const contents = structuredClone(documents) as Contents;
  const { folders, actors, journal, scenes } = contents;
  const [folderId, actorId, journalId] = [folders, actors, journal, scenes].map(renew);
  const [scene] = scenes;
  for (const filed of [...folders, ...actors]) filed.folder &&= folderId(filed.folder);
  for (const token of scene.tokens) token.actorId = actorId(token.actorId);
  scene.journal = journalId(scene.journal);

  const { key } = planOf(scene)!;
  const earlier = game.scenes!.filter((other) => planOf(other)?.key === key).length;
  if (earlier) for (const source of [...folders, ...journal, scene]) number(source, earlier + 1);
  return contents;
}

/** Copies a scenario's documents into the world under new ids, so that an earlier copy is never touched. */
export async function importScenario(documents: object): Promise<Scene.Implementation> {
  const { folders, actors, journal, scenes } = freshCopy(documents);
  // The scenario's plan names tokens and Regions by their ids.
  const keepId = (): object => ({ keepId: true, keepEmbeddedIds: true });
  const [outer, ...armies] = folders;
  await Folder.implementation.createDocuments([outer] as never, keepId());
  await Folder.implementation.createDocuments(armies as never, keepId());
  await Promise.all([
    Actor.implementation.createDocuments(actors as never, keepId()),
    JournalEntry.implementation.createDocuments(journal as never, keepId()),
  ]);
  const scene = withLevel(scenes[0]);
  await Scene.implementation.createDocuments([scene], keepId());
  return game.scenes!.get(scene._id, { strict: true });
}
