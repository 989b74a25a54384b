import type { Board } from "../rules/battle/board.ts";
import { gapOf, isEngaged } from "../rules/combat/engagement.ts";
import { distance, type Point } from "../rules/geometry/point.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { passByAttacks } from "../rules/movement/flying.ts";
import { patchOf } from "../rules/terrain/terrain.ts";
import { holderOf } from "../rules/objective/standing.ts";
import { isHero, isTroop } from "../rules/unit/profile.ts";
import { areFriends, isAloft, isPresent, lineOf, type Unit } from "../rules/unit/unit.ts";
import { approach } from "./approach.ts";
import { bestShot, skirmish } from "./archery.ts";
import { bestContact, flankPost, isBeforeFront, moveTo } from "./assault.ts";
import { breakOff, lead } from "./heroes.ts";
import { attackValue, best, worth } from "./evaluation.ts";
import { betterForm, isShooter } from "./deployment.ts";
import { enemiesOf, type Proposals } from "./player.ts";
import { blastReach } from "./casting.ts";

/** In this many last turns, ground to hold comes before fighting. */
const CLOSING_TURNS = 3;

/** The ground to hold that falls to this unit, as the nearest to it of its side's free troops. */
function groundFor(board: Board, unit: Unit): { centre: Point; held: boolean } | undefined {
  const { turn, turnLimit, groundToHold } = board.battle;
  if (turnLimit - turn >= CLOSING_TURNS || !isTroop(unit.profile)) return undefined;
  const free = board
    .units()
    .filter(
      (other) =>
        areFriends(unit, other) &&
        isPresent(other) &&
        isTroop(other.profile) &&
        other.morale !== "routed",
    );
  for (const ground of board.ground.filter(({ id }) => groundToHold.includes(id))) {
    const { centre } = patchOf(ground);
    const nearest = best(free, (other) => -distance(other, centre), -Infinity);
    if (nearest?.id === unit.id) return { centre, held: holderOf(board, ground) === unit.side };
  }
  return undefined;
}

function* soar(board: Board, unit: Unit, enemy: Unit): Proposals {
  const [strike, answer] = passByAttacks(board, unit, enemy);
  const pays = attackValue(board, strike) > (answer ? attackValue(board, answer) : 0);
  if (!pays) yield { type: "climb", unit: unit.id, altitude: "landed" };
  yield { type: "passBy", unit: unit.id, target: enemy.id };
  yield unit.altitude === "high" && { type: "climb", unit: unit.id, altitude: "low" };
  yield !unit.thisTurn.passedBy && moveTo(unit, pays ? enemy : flankPost(unit, enemy));
}

/** A unit's orders in its own movement step. */
export function* march(board: Board, unit: Unit): Proposals {
  if (unit.thisTurn.halted) return;
  if (isEngaged(board, unit)) return yield breakOff(board, unit);
  if (unit.morale !== "good") yield { type: "rally", unit: unit.id };
  const enemies = enemiesOf(board, unit);
  const enemy =
    enemies.find(({ morale, profile }) => morale !== "routed" && isTroop(profile)) ?? enemies[0];
  if (!enemy || unit.morale === "routed") return;
  if (isAloft(unit)) return yield* soar(board, unit, enemy);
  yield betterForm(board, unit);
  if (lineOf(unit).fly > lineOf(unit).move && !unit.thisTurn.moved) {
    yield { type: "climb", unit: unit.id, altitude: "low" };
  }
  if (unit.thisStep.attacked || moveLeft(board, unit) < 1) return;

  const ground = groundFor(board, unit);
  if (ground && !ground.held && !unit.thisTurn.moved) yield* approach(board, unit, ground.centre);
  const shooter = isShooter(board, unit);
  const casts = unit.pending || blastReach(unit) > 0;
  const contact = shooter || casts ? undefined : bestContact(board, unit);
  if (contact && contact.value > (ground && !ground.held ? -worth(unit) / 8 : 0) && !ground?.held) {
    yield contact.order;
  }
  if (unit.thisTurn.moved || ground?.held) return yield bestShot(board, unit);

  if (shooter) yield* skirmish(board, unit, enemy);
  else if (isHero(unit.profile)) yield* lead(board, unit, enemy);
  else if (isEngaged(board, enemy) && isBeforeFront(unit, enemy)) {
    yield* approach(board, unit, flankPost(unit, enemy));
  } else if (!contact) {
    yield* approach(board, unit, enemy, distance(unit, enemy) - gapOf(unit, enemy) + 2.5);
  }
}
