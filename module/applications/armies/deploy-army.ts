import { profileModelOf } from "../../data/actors/profile-model.ts";
import { onLevelOf, withLevel } from "../../data/scene-level.ts";
import { t } from "../../i18n.ts";
import { unitOf } from "../../orders/read-battle.ts";
import { battleOf } from "../../orders/battles.ts";
import { SIDE_FLAG } from "../../orders/campaign-flags.ts";
import { storedValue } from "../../orders/documents.ts";
import { tokenPlacement } from "../../orders/placement.ts";
import { groundOf } from "../../orders/regions.ts";
import { scaleOf } from "../../orders/scale.ts";
import { enlist } from "../../orders/set-up.ts";
import { deploy } from "../../rules/army/deployment.ts";
import { otherSide, type SideId } from "../../rules/unit/record.ts";
import { isPresent, standing, type Unit } from "../../rules/unit/unit.ts";
import { SYSTEM_ID } from "../../system.ts";
import { confirm } from "../base/confirm.ts";
import { inform, warn } from "../../orders/notify.ts";
import { armyUnit } from "./actor-entries.ts";
import { unitsOf, type Army } from "./armies.ts";
import { sidesOn, tokensOf, type Deployment } from "./deployment-choices.ts";

function isEdgeTaken(scene: SceneDoc, { side, home }: Deployment, staying: TokenDoc[]): boolean {
  const enemy = otherSide(side);
  const isThere = staying.some((token) => storedValue(token, SIDE_FLAG) === enemy);
  return isThere && sidesOn(scene)[enemy]?.home === home;
}

/** A side that an army has left is named for those who stay on it, or else forgotten. */
function vacatedSide(army: Army, scene: SceneDoc, side: SideId, staying: TokenDoc[]): object {
  if (sidesOn(scene)[side]?.name !== army.name) return {};
  const allies = staying
    .filter((token) => storedValue(token, SIDE_FLAG) === side)
    .map(({ actorId }) => game.actors!.get(actorId ?? "")?.folder?.name);
  const name = allies.find(Boolean);
  return { [side]: name ? { name } : null };
}

/** The token of a placed unit, whose id is still that of its actor. */
async function tokenData(scene: SceneDoc, unit: Unit, side: SideId): Promise<object> {
  const actor = game.actors!.get(unit.id)!;
  const placement = tokenPlacement(scene, unit);
  const flags = { [SYSTEM_ID]: { ...placement.flags[SYSTEM_ID], side } };
  const look = unit.form === "animal" && { texture: { src: profileModelOf(actor)!.art } };
  const place = { ...placement, ...onLevelOf(scene) };
  const data = { ...place, ...look, name: actor.name, actorLink: false, flags };
  return (await actor.getTokenDocument(data as never)).toObject();
}

/**
 * Puts an army's units on a scene as unlinked tokens, so that a battle leaves the army as it was.
 * In a running battle, those that are not on the table yet join it.
 */
export async function deployArmy(
  army: Army,
  scene: SceneDoc,
  deployment: Deployment,
): Promise<void> {
  const { side, home, player } = deployment;
  const combat = battleOf(scene);
  const present = tokensOf(army, scene);
  const replaced = combat ? [] : present.map(({ id }) => id!);
  const staying = scene.tokens.filter(({ id }) => !replaced.includes(id!));
  const recruits = unitsOf(army)
    .filter(({ id }) => !staying.some(({ actorId }) => actorId === id))
    .map(armyUnit)
    .filter(standing);
  const words = { army: army.name, scene: scene.name, edge: t(`Edge.${home}`) };
  if (!recruits.length) return warn(t("Armies.nobodyToDeploy", words));
  if (isEdgeTaken(scene, deployment, staying)) return warn(t("Armies.edgeTaken", words));

  const units = staying.flatMap((token) => unitOf(token) ?? []).filter(isPresent);
  const table = { table: scaleOf(scene).table, ground: groundOf(scene), units };
  const placed = deploy(recruits, home, table);
  if (!placed) return warn(t("Armies.noRoom", words));
  if (replaced.length && !(await confirm("redeploy", words))) return;

  const data = await Promise.all(placed.map((unit) => tokenData(scene, unit, side)));
  const tokens = await scene.createEmbeddedDocuments("Token", data);
  if (replaced.length) await scene.deleteEmbeddedDocuments("Token", replaced);
  if (combat) {
    const joining = tokens!.map(({ id }) => ({ token: id!, side }));
    await enlist(combat, joining);
  } else {
    const own = { name: army.name, home, players: player ? [player] : [] };
    const sides = { ...vacatedSide(army, scene, otherSide(side), staying), [side]: own };
    await scene.update({ flags: { [SYSTEM_ID]: { sides } } } as never);
  }
  inform(t("Armies.deployed", words));
}

/** In inches. */
const PLAIN_TABLE = { width: 60, depth: 40, color: "#7d8f5a" };

/** An empty scene, for a world that has none to deploy on. */
export async function createTable(): Promise<SceneDoc> {
  const grid = { type: CONST.GRID_TYPES.GRIDLESS, size: 50, distance: 1, units: "in" };
  const scene = (await Scene.create(
    withLevel({
      name: t("Armies.plainTable"),
      width: PLAIN_TABLE.width * grid.size,
      height: PLAIN_TABLE.depth * grid.size,
      backgroundColor: PLAIN_TABLE.color,
      padding: 0,
      tokenVision: false,
      grid,
    }),
  )) as SceneDoc;
  await scene.activate();
  return scene;
}
