import { profileModelOf } from "../../data/actors/profile-model.ts";
import { t } from "../../i18n.ts";
import { unitOf } from "../../orders/battle-field.ts";
import { battleModelOf, battleOf } from "../../orders/battles.ts";
import { storedValue, type SceneDoc, type TokenDoc } from "../../orders/documents.ts";
import { tokenPlacement } from "../../orders/placement.ts";
import { groundOf } from "../../orders/regions.ts";
import { scaleOf } from "../../orders/scale.ts";
import { enlist, type SetUp } from "../../orders/set-up.ts";
import { deploy } from "../../rules/army/deployment.ts";
import { EDGES, type Edge } from "../../rules/battle/state.ts";
import { otherSide, SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { isPresent, newUnit, standing } from "../../rules/unit/unit.ts";
import { SYSTEM_ID } from "../../system.ts";
import { confirm } from "../base/confirm.ts";
import { inform, warn } from "../../orders/notify.ts";
import { unitsOf, type Army } from "./armies.ts";

export interface Deployment {
  side: SideId;
  home: Edge;
  /** A user's id; empty for the GM alone. */
  player: string;
}

const SIDE_FLAG = `flags.${SYSTEM_ID}.side`;

/** The sides of the scene's battle, or else those that have been deployed for it. */
export function sidesOn(scene: SceneDoc | undefined): Partial<SetUp["sides"]> {
  const combat = battleOf(scene);
  if (!combat) return (scene && storedValue(scene, `flags.${SYSTEM_ID}.sides`)) ?? {};
  const { battle, players } = battleModelOf(combat);
  return {
    a: { ...battle.sides.a, players: players.a },
    b: { ...battle.sides.b, players: players.b },
  };
}

function tokensOf(army: Army | undefined, scene: SceneDoc | undefined): TokenDoc[] {
  const ids = new Set(army ? unitsOf(army).map(({ id }) => id) : []);
  return scene?.tokens.filter(({ actorId }) => ids.has(actorId)) ?? [];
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

/**
 * Puts an army's units on a scene as unlinked tokens, so that a battle leaves the army as it was.
 * In a running battle, those that are not on the table yet join it.
 */
export async function deployArmy(
  army: Army,
  scene: SceneDoc,
  { side, home, player }: Deployment,
): Promise<void> {
  const combat = battleOf(scene);
  const present = tokensOf(army, scene);
  const replaced = combat ? [] : present;
  const recruits = unitsOf(army)
    .filter((actor) => !combat || !present.some(({ actorId }) => actorId === actor.id))
    .map((actor) => {
      const { profile, status, art } = profileModelOf(actor)!;
      return { actor, art, unit: newUnit({ id: actor.id!, name: actor.name, profile, ...status }) };
    })
    .filter(({ unit }) => standing(unit));
  const words = { army: army.name, scene: scene.name, edge: t(`Edge.${home}`) };
  if (!recruits.length) return warn(t("Armies.nobodyToDeploy", words));
  if (
    !combat &&
    sidesOn(scene)[otherSide(side)]?.home === home &&
    isHeld(scene, otherSide(side), replaced)
  ) {
    return warn(t("Armies.edgeTaken", words));
  }

  const staying = scene.tokens.filter((token) => !replaced.includes(token));
  const units = staying.flatMap((token) => unitOf(token) ?? []).filter(isPresent);
  const table = { table: scaleOf(scene).table, ground: groundOf(scene), units };
  const placed = deploy(
    recruits.map(({ unit }) => unit),
    home,
    table,
  );
  if (!placed) return warn(t("Armies.noRoom", words));
  if (replaced.length && !(await confirm("redeploy", words))) return;

  const data = recruits.map(async ({ actor, art, unit }, index) => {
    const placement = tokenPlacement(scene, placed[index]);
    const flags = { [SYSTEM_ID]: { ...placement.flags[SYSTEM_ID], side } };
    const look = unit.form === "animal" && { texture: { src: art } };
    const token = { ...placement, ...look, name: actor.name, actorLink: false, flags };
    return (await actor.getTokenDocument(token as never)).toObject();
  });
  const tokens = await scene.createEmbeddedDocuments("Token", (await Promise.all(data)) as never);
  if (replaced.length)
    await scene.deleteEmbeddedDocuments(
      "Token",
      replaced.map(({ id }) => id!),
    );
  if (combat)
    await enlist(
      combat,
      tokens!.map(({ id }) => ({ token: id!, side })),
    );
  else {
    const own = { name: army.name, home, players: player ? [player] : [] };
    await scene.update({ flags: { [SYSTEM_ID]: { sides: { [side]: own } } } } as never);
  }
  inform(t("Armies.deployed", words));
}

function isHeld(scene: SceneDoc, side: SideId, leaving: TokenDoc[]): boolean {
  return scene.tokens.some(
    (token) => storedValue(token, SIDE_FLAG) === side && !leaving.includes(token),
  );
}
