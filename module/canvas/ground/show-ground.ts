import { planOf } from "../../content/scenario-plan.ts";
import { hasTiles, mapPictureOf } from "../../data/scene-level.ts";
import { battleOf } from "../../orders/battles.ts";
import { storedValue } from "../../orders/documents.ts";
import { isStale, Memo } from "../../orders/memo.ts";
import { stateOf } from "../../orders/read-battle.ts";
import { areasOf, groundOf } from "../../orders/regions.ts";
import { scaleOf } from "../../orders/scale.ts";
import type { Scenery } from "../../painter/paint-table.ts";
import { groundAtStake } from "../../rules/objective/objective.ts";
import { SYSTEM_ID } from "../../system.ts";
import type { Layers } from "../layers.ts";
import { ExitView } from "../ground/exit-view.ts";
import { GroundView, type Landscape } from "./ground-view.ts";
import { Painting } from "./painting.ts";

const views = new Memo<Layers, { painting: Painting; ground: GroundView; exits: ExitView }>();

function landscapeOf(scene: SceneDoc): Landscape {
  const combat = battleOf(scene);
  if (combat) return stateOf(combat);
  return {
    table: scaleOf(scene).table,
    ground: groundOf(scene, groundAtStake({ groundToHold: [], objectives: [], ...planOf(scene) })),
    areas: areasOf(scene),
    battle: null,
  };
}

/** A scene with no picture of its own is painted. On one that has, terrain is only outlined. */
export function showGround(layers: Layers): void {
  const { painting, ground, exits } = views.get(layers, [], () => ({
    painting: new Painting(layers.paint),
    ground: layers.ground.addChild(new GroundView()),
    exits: layers.ground.addChildAt(new ExitView(), 0),
  }));
  const { scene } = layers;
  const landscape = landscapeOf(scene);
  const isPictured = Boolean(mapPictureOf(scene));
  const outlines = isPictured || hasTiles(scene);
  const scenery = storedValue<Scenery>(scene, `flags.${SYSTEM_ID}.scenery`) ?? {};
  const { table, battle, areas } = landscape;
  const from = [table, battle, landscape.ground, areas, isPictured, outlines];
  if (!isStale(painting, [...from, JSON.stringify(scenery)])) return;
  exits.show(table, battle);
  ground.show(landscape, { outlines });
  if (!isPictured) void painting.show(landscape, scenery);
}
