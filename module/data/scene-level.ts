/** V14 keeps a scene's picture, its colour and its tokens on a Level. V13 has no Levels. */
interface LevelData {
  _id: string;
  name: string;
  background?: { src?: string | null; color?: string };
}

interface SceneData {
  name: string;
  background?: { src: string };
  backgroundColor?: string;
  levels?: LevelData[];
}

/** The Level that a token names unless it is given another. */
const DEFAULT_LEVEL = "defaultLevel0000";

/** A new token would otherwise name the default Level, which a GM's scene need not have. */
export function onLevelOf(scene: object): { level?: string } {
  const level = "initialLevel" in scene && (scene.initialLevel as { id: string } | undefined);
  return level ? { level: level.id } : {};
}

/** A V13 scene's data as this Foundry needs it. V14 would drop the background, and make no Level. */
export function withLevel<Data extends SceneData>(data: Data): Data {
  if (!Scene.schema.has("levels")) return data;
  const { background, backgroundColor: color, levels = [], ...scene } = data;
  const [first = { _id: DEFAULT_LEVEL, name: data.name }, ...others]: LevelData[] = levels;
  const ground = { ...first.background, ...background, ...(color && { color }) };
  return { ...scene, levels: [{ ...first, background: ground }, ...others] } as Data;
}

/** The path of a scene's own map picture, if it has one. */
export function mapPictureOf(scene: { _source: object }): string | undefined {
  const { background, levels = [] } = scene._source as SceneData;
  return (
    [background, ...levels.map((level) => level.background)].find((it) => it?.src)?.src ?? undefined
  );
}

/** A GM's map may be laid out in tiles. */
export function hasTiles(scene: { _source: object }): boolean {
  return Boolean((scene._source as { tiles?: unknown[] }).tiles?.length);
}
