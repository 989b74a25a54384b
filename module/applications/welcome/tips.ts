import type { BattleState } from "../../rules/battle/state.ts";
import { canTakeAnimalForm } from "../../rules/knight/forms.ts";
import { isPresent } from "../../rules/unit/unit.ts";

function isMovement({ battle }: BattleState): boolean {
  return battle.step === "firstMove" || battle.step === "secondMove";
}

/** When each tip applies. A step's own tip comes before those on what has happened. */
const OCCASIONS: Record<string, (state: BattleState) => boolean> = {
  deployment: ({ battle }) => battle.step === "deployment",
  charge: ({ battle }) => battle.step === "charge",
  initiative: ({ battle }) => battle.step === "initiative",
  movement: isMovement,
  magic: ({ battle }) => battle.step === "magic",
  melee: ({ battle }) => battle.step === "melee",
  missile: ({ battle }) => battle.step === "missile",
  casualties: ({ units }) => units.some(({ lost }) => lost > 0),
  shaken: ({ units }) => units.some((unit) => isPresent(unit) && unit.morale === "shaken"),
  routed: ({ units }) => units.some((unit) => isPresent(unit) && unit.morale === "routed"),
  knights: (state) =>
    isMovement(state) &&
    state.units.some((unit) => isPresent(unit) && canTakeAnimalForm(unit.profile)),
  lastTurn: ({ battle }) => battle.turn === battle.turnLimit,
};

export const TIPS = [...Object.keys(OCCASIONS), "result"];

/** The tips that suit the battle as it stands, the most pressing first. */
export function tipsFor(state: BattleState): string[] {
  if (state.battle.result) return ["result"];
  return Object.keys(OCCASIONS).filter((tip) => OCCASIONS[tip](state));
}
