import type { Attack, AttackEvent, DicePool, RolledDie } from "../battle/events.ts";
import { report, type Play } from "../battle/play.ts";
import { SAVE_DIE, saves } from "./armor.ts";
import { hitsFrom } from "./pools.ts";

function rollPool({ dice, board }: Play, pool: DicePool): RolledDie[] {
  if (!pool.dice) return [];
  return pool.die.flatMap((faces) =>
    dice(pool.dice, faces).map((roll) => ({
      faces,
      roll,
      hits: hitsFrom(board.rules, roll, pool.poison),
    })),
  );
}

/** Rolls an attack's dice, and then a save for each hit. It removes nobody. */
export function rollAttack(
  play: Play,
  attack: Attack,
  givenHits: number = attack.sureHits ?? 0,
): AttackEvent {
  const { figures, armor, ...rest } = attack;
  const pools = attack.pools.map((pool) => ({ rolls: rollPool(play, pool), ...pool }));
  const hits = pools.flatMap(({ rolls }) => rolls).reduce((sum, die) => sum + die.hits, givenHits);
  const tries = (armor && hits ? play.dice(hits, SAVE_DIE) : []).map((roll) => {
    return { roll, saved: saves(play.board.rules, armor!.value, roll) };
  });
  const unsaved = hits - tries.filter(({ saved }) => saved).length;
  const event: AttackEvent = { type: "attack", ...rest, pools, armor, hits, saves: tries, unsaved };
  report(play, event);
  return event;
}
