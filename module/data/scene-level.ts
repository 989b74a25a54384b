/** V14 keeps a scene's picture, its colour and its tokens on a Level. V13 has no Levels. */
interface Level {
  id: string;
  background: { src: string | null };
  update(changes: object): Promise<unknown>;
}

function levelOf(scene: object): Level | undefined {
  return "initialLevel" in scene ? (scene.initialLevel as Level | undefined) : undefined;
}

/** A new token would otherwise name the default Level, which a GM's scene need not have. */
export function onLevelOf(scene: object): { level?: string } {
  const level = levelOf(scene);
  return level ? { level: level.id } : {};
}

/** V14 drops the background from a V13 scene's data as it makes the scene. */
export async function restoreBackground(
  scene: object,
  background: { src: string } | { color: string },
): Promise<void> {
  const level = levelOf(scene);
  if (level && !level.background.src) await level.update({ background });
}
