import { profileModelOf } from "../data/actors/profile-model.ts";
import { MutableBoard, type Board } from "../rules/battle/board.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { namedGround } from "../rules/turn/deployment-zone.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { battleModelOf, battleOf, battles, combatantModelOf, sceneOf, tokenOf } from "./battles.ts";
import { changeCount, changeCountOf, fieldChangeCount, rollChangeCount } from "./changes.ts";
import { areasOf, groundOf } from "./regions.ts";
import { currentRules } from "./rules-setting.ts";
import { scaleOf } from "./scale.ts";
import { Memo } from "./memo.ts";
import { readActor, readToken } from "./units.ts";

/** The part of a state that no unit's documents hold. */
type Field = Omit<BattleState, "rules" | "units">;

/** A combatant, and its unit as it was read at a count of changes. */
interface Enlisted {
  id: string;
  token: TokenDoc;
  combatant: CombatantDoc;
  readAt?: number;
  unit?: Unit;
}

const rolls = new Memo<CombatDoc, Enlisted[]>();
const readings = new Memo<CombatDoc, BattleState>();
const fields = new Memo<CombatDoc, Field>();
const terms = new Memo<CombatDoc, Pick<Field, "battle" | "table">>();
const grounds = new Memo<CombatDoc, Field["ground"]>();
const areaLists = new Memo<CombatDoc, Field["areas"]>();
const states = new Memo<CombatDoc, BattleState>();
const boards = new Memo<CombatDoc, Board>();

/** A combatant with no side, as Foundry's own controls add them, takes no part. */
function unitOfEnlisted({ token, combatant }: Enlisted): Unit | undefined {
  const isBuilding = profileModelOf(token.actor)?.kind === "building";
  const takesPart = isBuilding || combatantModelOf(combatant).side;
  return takesPart ? readToken(token, scaleOf(token.parent!), combatant) : undefined;
}

function rollOf(combat: CombatDoc): Enlisted[] {
  return combat.combatants.contents.flatMap((combatant) => {
    const token = tokenOf(combat, combatant.tokenId ?? "");
    return token ? { id: token.id!, token, combatant } : [];
  });
}

function unitsOf(combat: CombatDoc): Unit[] {
  const roll = rolls.get(combat, [sceneOf(combat), rollChangeCount()], () => rollOf(combat));
  const units = new Map<string, Unit>();
  for (const entry of roll) {
    if (units.has(entry.id)) continue;
    const count = changeCountOf(entry.id);
    if (entry.readAt !== count) [entry.unit, entry.readAt] = [unitOfEnlisted(entry), count];
    if (entry.unit) units.set(entry.id, entry.unit);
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
