import type { BattleModel } from "../data/battle-model.ts";
import type { CombatantModel } from "../data/combatant-model.ts";

export function battleModelOf(combat: CombatDoc): BattleModel {
  return combat.system as unknown as BattleModel;
}

export function combatantModelOf(combatant: CombatantDoc): CombatantModel {
  return combatant.system as unknown as CombatantModel;
}

/** A Combat that our set-up started, on a scene that still exists. */
export function isBattle(combat: CombatDoc | null | undefined): boolean {
  return !!combat?.scene && battleModelOf(combat).started === true;
}

export function battles(): CombatDoc[] {
  return game.combats!.filter(isBattle);
}

export function battleOf(scene: SceneDoc | null | undefined): CombatDoc | undefined {
  return battles().find((combat) => sceneOf(combat).id === scene?.id);
}

export function battleById(id: string): CombatDoc | undefined {
  return battles().find((combat) => combat.id === id);
}

export function sceneOf(combat: CombatDoc): SceneDoc {
  return combat.scene!;
}

export function tokenOf(combat: CombatDoc, unitId: string): TokenDoc | undefined {
  return sceneOf(combat).tokens.get(unitId);
}

export function combatantOf(combat: CombatDoc, unitId: string): CombatantDoc | undefined {
  return combat.combatants.find(({ tokenId }) => tokenId === unitId);
}
