import { boardOf } from "./read-battle.ts";
import { battles, tokenOf } from "./battles.ts";
import type { Recruit } from "./set-up.ts";

/** The linked tokens whose losses would show on another unit too, once these recruits fight. */
export function tokensToUnlink(scene: SceneDoc, recruits: readonly Recruit[]): TokenDoc[] {
  const joining = recruits.flatMap(({ token }) => scene.tokens.get(token) ?? []);
  const fighting = battles().flatMap((combat) =>
    boardOf(combat)
      .units()
      .map(({ id }) => tokenOf(combat, id)!),
  );
  const all = [...new Set([...joining, ...fighting])];
  return all.filter(
    (token) => token.actorLink && all.some((it) => it !== token && it.actorId === token.actorId),
  );
}
