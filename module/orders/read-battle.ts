import { profileModelOf } from "../data/actors/profile-model.ts";
import { MutableBoard, type Board } from "../rules/battle/board.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { namedGround } from "../rules/turn/deployment-zone.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { battleModelOf, battleOf, battles, combatantModelOf, sceneOf } from "./battles.ts";
import { changeCount, changeCountOf, fieldChangeCount } from "./changes.ts";
import { areasOf, groundOf } from "./regions.ts";
import { currentRules } from "./rules-setting.ts";
import { scaleOf } from "./scale.ts";
import { Memo } from "./memo.ts";
import { readActor, readToken } from "./units.ts";

/** The part of a state that no unit's documents hold. */
type Field = Omit<BattleState, "rules" | "units">;

const enlisted = new Memo<CombatantDoc, Unit | undefined>();
const readings = new Memo<CombatDoc, BattleState>();
const fields = new Memo<CombatDoc, Field>();
const terms = new Memo<CombatDoc, Pick<Field, "battle" | "table">>();
const grounds = new Memo<CombatDoc, Field["ground"]>();
const areaLists = new Memo<CombatDoc, Field["areas"]>();
const states = new Memo<CombatDoc, BattleState>();
const boards = new Memo<CombatDoc, Board>();

/** A combatant with no side, as Foundry's own controls add them, takes no part. */
function unitsOf(combat: CombatDoc): Unit[] {
  const scene = sceneOf(combat);
  const scale = scaleOf(scene);
  const units = new Map<string, Unit>();
  for (const combatant of combat.combatants) {
    const token = scene.tokens.get(combatant.tokenId ?? "");
    if (!token || units.has(token.id!)) continue;
    const unit = enlisted.get(combatant, [token, changeCountOf(token.id!)], () => {
      const isBuilding = profileModelOf(token.actor)?.kind === "building";
      const takesPart = isBuilding || combatantModelOf(combatant).side;
      return takesPart ? readToken(token, scale, combatant) : undefined;
    });
    if (unit) units.set(unit.id, unit);
  }
  return [...units.values()];
}

/** Each part stays the same object until it differs, since the rules index the land against them. */
function readField(combat: CombatDoc): Field {
  const scene = sceneOf(combat);
  const { battle } = battleModelOf(combat);
  const { table } = scaleOf(scene);
  const [ground, areas] = [groundOf(scene, namedGround(battle)), areasOf(scene)];
  return {
    ...terms.get(combat, [JSON.stringify([battle, table])], () => ({ battle, table })),
    ground: grounds.get(combat, ground, () => ground),
    areas: areaLists.get(combat, areas, () => areas),
  };
}

function readState(combat: CombatDoc): BattleState {
  const { battle, table, ground, areas } = fields.get(combat, [fieldChangeCount()], () =>
    readField(combat),
  );
  const [rules, units] = [currentRules(), unitsOf(combat)];
  const parts = [battle, rules, ground, areas, ...units];
  return states.get(combat, parts, () => ({ battle, rules, table, ground, areas, units }));
}

/** The battle as its documents have it: the same object until something in it changes. */
export function stateOf(combat: CombatDoc): BattleState {
  return readings.get(combat, [changeCount()], () => readState(combat));
}

/** The whole battle, secrets and all. What a user is shown comes from `viewOf`. */
export function boardOf(combat: CombatDoc): Board {
  const state = stateOf(combat);
  return boards.get(combat, [state], (earlier) => new MutableBoard(state, earlier));
}

/** The battle that a token fights in. */
export function battleOfToken(token: TokenDoc): CombatDoc | undefined {
  const combat = battleOf(token.parent);
  return combat && boardOf(combat).find(token.id!) ? combat : undefined;
}

/** A token's unit, in battle or not. */
export function unitOf(token: TokenDoc): Unit | undefined {
  if (!token.parent) return undefined;
  const combat = battleOf(token.parent);
  return (combat && boardOf(combat).find(token.id!)) ?? readToken(token, scaleOf(token.parent));
}

/** The token by which an actor is in a battle: its own, or one that is linked to it. */
export function fightingTokenOf(actor: ActorDoc): TokenDoc | undefined {
  if (actor.token) return battleOfToken(actor.token) && actor.token;
  const tokens = battles().flatMap((combat) => sceneOf(combat).tokens.contents);
  return tokens.find((it) => it.actorLink && it.actorId === actor.id && battleOfToken(it));
}

export function unitOfActor(actor: ActorDoc): Unit | undefined {
  const token = actor.token ?? fightingTokenOf(actor);
  return token ? unitOf(token) : readActor(actor);
}
