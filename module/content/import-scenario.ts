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

/** V14's place for a scene's picture. */
interface Level {
  background: { src: string | null };
  update(changes: object): Promise<unknown>;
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

function freshCopy(adventure: Adventure.Implementation): Contents {
  const contents = adventure.toObject() as unknown as Contents;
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

/** Copies a scenario into the world under new ids, so that an earlier copy is never touched. */
export async function importScenario(
  adventure: Adventure.Implementation,
): Promise<Scene.Implementation> {
  const { folders, actors, journal, scenes } = freshCopy(adventure);
  const keepId = (): { keepId: true } => ({ keepId: true });
  const [outer, ...armies] = folders;
  await Folder.implementation.createDocuments([outer] as never, keepId());
  await Folder.implementation.createDocuments(armies as never, keepId());
  await Promise.all([
    Actor.implementation.createDocuments(actors as never, keepId()),
    JournalEntry.implementation.createDocuments(journal as never, keepId()),
  ]);
  await Scene.implementation.createDocuments(scenes as never, keepId());
  const scene = game.scenes!.get(scenes[0]._id, { strict: true });

  const level = "firstLevel" in scene ? (scene.firstLevel as Level | undefined) : undefined;
  if (level && !level.background.src) await level.update({ "background.src": planOf(scene)!.map });
  return scene;
}
