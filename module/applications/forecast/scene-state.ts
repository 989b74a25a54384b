import { contentLanguage } from "../../content/packs.ts";
import { planOf, plannedTerms } from "../../content/scenario-plan.ts";
import { t } from "../../i18n.ts";
import { stateOf } from "../../orders/read-battle.ts";
import { battleOf } from "../../orders/battles.ts";
import { areasOf, groundOf } from "../../orders/regions.ts";
import { currentRules } from "../../orders/rules-setting.ts";
import { scaleOf } from "../../orders/scale.ts";
import { newBattle, type BattleState, type Side } from "../../rules/battle/state.ts";
import { namedGround } from "../../rules/turn/deployment-zone.ts";
import type { SideId } from "../../rules/unit/record.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { lineUpOn } from "../set-up/line-up.ts";

/** The battle that the scene's scenario, or else the set-up window's guesses, would start. */
function proposedState(scene: SceneDoc): BattleState {
  const { recruits, homes, deployed } = lineUpOn(scene);
  const plan = planOf(scene);
  const rules = currentRules();
  const sideOf = (side: SideId): Side => ({
    name:
      plan?.sides[side].name[contentLanguage()] ?? deployed[side]?.name ?? t(`SetUp.Name.${side}`),
    home: plan?.sides[side].home ?? deployed[side]?.home ?? homes[side],
  });
  const units = recruits.map(({ unit, side: guessed }): Unit => {
    const {
      side = guessed,
      arrives = 0,
      command = "",
    } = plan?.forces.find((it) => it.token === unit.id) ?? {};
    return {
      ...unit,
      side,
      arrives,
      command,
      lostBefore: unit.lost,
      presence: arrives ? "reserve" : unit.presence,
    };
  });
  const battle = newBattle({
    turnLimit: rules.turnLimit,
    firstShock: units.some(({ profile }) => !profile.maztican),
    ...(plan && plannedTerms(plan)),
    sides: { a: sideOf("a"), b: sideOf("b") },
  });
  const ground = groundOf(scene, namedGround(battle));
  return { battle, rules, table: scaleOf(scene).table, ground, areas: areasOf(scene), units };
}

/** The armies on a scene as they stand, in a battle or not yet. */
export function sceneState(scene: SceneDoc): BattleState {
  const combat = battleOf(scene);
  return combat ? stateOf(combat) : proposedState(scene);
}
