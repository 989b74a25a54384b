import { profileModelOf } from "../../data/actors/profile-model.ts";
import { t } from "../../i18n.ts";
import { unitOf } from "../../orders/read-battle.ts";
import { battleModelOf, battleOf } from "../../orders/battles.ts";
import { SIDE_FLAG, SIDES_FLAG } from "../../orders/campaign-flags.ts";
import { storedValue } from "../../orders/documents.ts";
import type { SetUp } from "../../orders/set-up.ts";
import { EDGES, type Edge } from "../../rules/battle/state.ts";
import { otherSide, SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { choiceControl, listControl, type ControlView } from "../base/controls.ts";
import { fallenOf, type Army } from "./armies.ts";

export interface Deployment {
  side: SideId;
  home: Edge;
  /** A user's id; empty for the GM alone. */
  player: string;
}

/** The sides of the scene's battle, or else those that have been deployed for it. */
export function sidesOn(scene: SceneDoc | undefined): Partial<SetUp["sides"]> {
  const combat = battleOf(scene);
  if (!combat) return (scene && storedValue(scene, SIDES_FLAG)) ?? {};
  const { battle, players } = battleModelOf(combat);
  return {
    a: { ...battle.sides.a, players: players.a },
    b: { ...battle.sides.b, players: players.b },
  };
}

/** An army's tokens on a scene, with those of its fallen. */
export function tokensOf(army: Army | undefined, scene: SceneDoc | undefined): TokenDoc[] {
  if (!army || !scene) return [];
  const folders = [army, fallenOf(army) ?? army];
  const isOwn = ({ actorId }: TokenDoc): boolean =>
    folders.some(({ id }) => id === game.actors!.get(actorId ?? "")?.folder?.id);
  return scene.tokens.filter((token) => isOwn(token) && !!profileModelOf(token.actor));
}

/** The side that the army already has on the scene, or else one that is free; and that side's edge. */
export function usualDeployment(
  army: Army | undefined,
  scene: SceneDoc | undefined,
  chosen?: SideId,
): Deployment {
  const sides = sidesOn(scene);
  const sideOf = (token: TokenDoc): SideId | undefined =>
    unitOf(token)?.side ?? storedValue(token, SIDE_FLAG);
  const taken = new Set(scene?.tokens.map(sideOf));
  const own = tokensOf(army, scene).map(sideOf).find(Boolean);
  const side = chosen ?? own ?? SIDE_IDS.find((id) => !taken.has(id)) ?? "a";
  const enemy = sides[otherSide(side)]?.home ?? (side === "a" ? "north" : "south");
  const opposite = EDGES[(EDGES.indexOf(enemy) + 2) % EDGES.length];
  return { side, home: sides[side]?.home ?? opposite, player: sides[side]?.players[0] ?? "" };
}

/** A running battle has settled each side's edge and players. */
export function deploymentControls(
  { side, home, player }: Deployment,
  scene: SceneDoc | undefined,
): ControlView[] {
  const sides = sidesOn(scene);
  const locked = !!battleOf(scene);
  const named = SIDE_IDS.map((id) => ({
    id,
    name: [t(`Armies.Side.${id}`), sides[id]?.name].filter(Boolean).join(" · "),
  }));
  const users = [
    { id: "", name: t("Armies.noPlayer") },
    ...game.users!.filter((user) => !user.isGM),
  ];

  return [
    listControl("side", t("Armies.side"), side, named),
    { ...choiceControl("home", t("Armies.home"), home, "Edge", EDGES), locked },
    { ...listControl("player", t("Armies.player"), player, users), locked },
  ];
}
