import { planOf } from "../../content/scenario-plan.ts";
import { battleOf } from "../../orders/battles.ts";
import { boardOf, unitOf } from "../../orders/read-battle.ts";
import { SIDE_FLAG, SIDES_FLAG } from "../../orders/campaign-flags.ts";
import { EDGES, type Edge, type Side } from "../../rules/battle/state.ts";
import type { SetUp } from "../../orders/set-up.ts";
import { SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { isBuilding, standing, type Unit } from "../../rules/unit/unit.ts";
import { guessHomes, guessSides, type Candidate } from "./side-guesses.ts";

export interface Recruit {
  token: TokenDoc;
  unit: Unit;
}

export interface LineUp {
  recruits: (Recruit & { side: SideId | null })[];
  homes: Record<SideId, Edge>;
  /** What the army builder noted of each side as it deployed them. */
  deployed: Partial<SetUp["sides"]>;
}

/** The scene's tokens that could fight, and are in no battle yet. */
export function recruitsOn(scene: SceneDoc): Recruit[] {
  const combat = battleOf(scene);
  const board = combat && boardOf(combat);
  if (board?.units().length === scene.tokens.size) return [];
  return scene.tokens.contents.flatMap((token) => {
    const unit = board?.find(token.id!) ? undefined : unitOf(token);
    return unit && standing(unit) ? [{ token, unit }] : [];
  });
}

function candidateOf({ token, unit }: Recruit): Candidate {
  const deployedFor = foundry.utils.getProperty(token, SIDE_FLAG);
  return {
    x: unit.x,
    y: unit.y,
    side: SIDE_IDS.find((side) => side === deployedFor) ?? null,
    hasPlayer: token.hasPlayerOwner,
    isFriendly: token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY,
    maztican: unit.profile.maztican,
  };
}

/** The recruits with a guess at their sides. Buildings start in nobody's hands. */
export function lineUpOn(scene: SceneDoc): LineUp {
  const recruits = recruitsOn(scene);
  const fighters = recruits.filter(({ unit }) => !isBuilding(unit));
  const candidates = fighters.map(candidateOf);
  const sides = guessSides(candidates);
  return {
    recruits: recruits.map((each) => ({ ...each, side: sides[fighters.indexOf(each)] ?? null })),
    homes: guessHomes(candidates, sides),
    deployed: foundry.utils.getProperty(scene, SIDES_FLAG) ?? {},
  };
}

/** A token that was dragged in and never turned faces south, so it is turned from its home edge. */
export function facingOut(
  scene: SceneDoc,
  units: SetUp["units"],
  sides: Record<SideId, Side>,
): SetUp["units"] {
  const planned = new Set(planOf(scene)?.forces.map(({ token }) => token));
  return units.map((recruit) => {
    const token = scene.tokens.get(recruit.token);
    const unit = token && unitOf(token);
    if (!unit || !recruit.side || isBuilding(unit) || unit.facing) return recruit;
    if (planned.has(unit.id) || foundry.utils.getProperty(token, SIDE_FLAG)) return recruit;
    return { ...recruit, facing: 180 + 90 * EDGES.indexOf(sides[recruit.side].home) };
  });
}
