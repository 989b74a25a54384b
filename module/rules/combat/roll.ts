import type { Attack, AttackEvent, DicePool, RolledDie } from "../battle/events.ts";
import { report, type Play } from "../battle/play.ts";
import { SAVE_DIE, saves } from "./armor.ts";
import { hitsFrom } from "./pools.ts";

function rollPool({ dice, board }: Play, pool: DicePool): RolledDie[] {
  const rolls: RolledDie[] = [];
  for (const faces of pool.dice ? pool.die : []) {
    for (const roll of dice(pool.dice, faces))
      rolls.push({ faces, roll, hits: hitsFrom(board.rules, roll, pool.poison) });
  }
  return rolls;
}

/** Rolls an attack's dice, and then a save for each hit. It removes nobody. */
export function rollAttack(
  play: Play,
  attack: Attack,
  givenHits: number = attack.sureHits ?? 0,
): AttackEvent {
  const { figures, armor, ...rest } = attack;
  const pools = attack.pools.map((pool) => ({ rolls: rollPool(play, pool), ...pool }));
  let hits = givenHits;
  for (const { rolls } of pools) for (const die of rolls) hits += die.hits;
  const tries = (armor && hits ? play.dice(hits, SAVE_DIE) : []).map((roll) => {
    return { roll, saved: saves(play.board.rules, armor!.value, roll) };
  });
  const unsaved = hits - tries.filter(({ saved }) => saved).length;
  const event: AttackEvent = { type: "attack", ...rest, pools, armor, hits, saves: tries, unsaved };
  report(play, event);
  return event;
}
