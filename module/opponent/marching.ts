import type { Board } from "../rules/battle/board.ts";
import { gapOf, isEngaged } from "../rules/combat/engagement.ts";
import { distance } from "../rules/geometry/point.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { passByAttacks } from "../rules/movement/flying.ts";
import { exitsOf } from "../rules/objective/objective.ts";
import { isHero, isTroop } from "../rules/unit/profile.ts";
import { isAloft, isBuilding, lineOf, type Unit } from "../rules/unit/unit.ts";
import { approach } from "./approach.ts";
import { bestShot, skirmish } from "./archery.ts";
import { bestContact, flankPost, isBeforeFront, moveTo } from "./assault.ts";
import { breakOff, lead } from "./heroes.ts";
import { leaveBy } from "./leaving.ts";
import { groundFor, isWard, quarryOf } from "./objectives.ts";
import { attackValue, worth } from "./evaluation.ts";
import { betterForm, isShooter } from "./deployment.ts";
import { enemiesOf, type Proposals } from "./player.ts";
import { blastReach } from "./casting.ts";
import type { Tactics } from "./tactics.ts";

function* soar(board: Board, unit: Unit, enemy: Unit): Proposals {
  const [strike, answer] = passByAttacks(board, unit, enemy);
  const pays = attackValue(board, strike) > (answer ? attackValue(board, answer) : 0);
  if (!pays) yield { type: "climb", unit: unit.id, altitude: "landed" };
  yield { type: "passBy", unit: unit.id, target: enemy.id };
  yield unit.altitude === "high" && { type: "climb", unit: unit.id, altitude: "low" };
  yield !unit.thisTurn.passedBy && moveTo(unit, pays ? enemy : flankPost(unit, enemy));
}

/** A unit's orders in its own movement step. */
export function* march(board: Board, unit: Unit, tactics: Tactics): Proposals {
  if (unit.thisTurn.halted) return;
  if (isEngaged(board, unit)) return yield breakOff(board, unit);
  if (unit.morale !== "good") yield { type: "rally", unit: unit.id };
  if (unit.morale === "routed") return;
  const [exit] = exitsOf(board.battle, unit);
  if (exit) yield* leaveBy(board, unit, exit);
  const quarry = quarryOf(board, unit);
  const enemies = enemiesOf(board, unit);
  const enemy =
    quarry ??
    enemies.find(({ morale, profile }) => morale !== "routed" && isTroop(profile)) ??
    enemies[0];
  if (!enemy) return;
  if (isAloft(unit)) return yield* soar(board, unit, enemy);
  yield tactics.drills && betterForm(board, unit);
  if (lineOf(unit).fly > lineOf(unit).move && !unit.thisTurn.moved) {
    yield { type: "climb", unit: unit.id, altitude: "low" };
  }
  if (unit.thisStep.attacked || moveLeft(board, unit) < 1) return;

  const ground = groundFor(board, unit);
  if (ground && !ground.held && !unit.thisTurn.moved) yield* approach(board, unit, ground.centre);
  const shooter = isShooter(board, unit);
  const casts = unit.pending || blastReach(unit) > 0;
  const ward = isWard(board, unit);
  const contact = shooter || casts || ward ? undefined : bestContact(board, unit);
  const presses = exit ? !unit.thisTurn.moved : ground || quarry;
  if (
    contact &&
    (presses || !exit) &&
    contact.value > -worth(unit) * (tactics.daring + (presses ? 1 / 8 : 0)) &&
    !ground?.held
  ) {
    yield contact.order;
  }
  // One that is leaving fights only through those who bar its way.
  const waits = board.battle.turn <= tactics.waitsUntil && !presses;
  const stays = waits || ground?.held || exit || (ward && isTroop(unit.profile));
  if (unit.thisTurn.moved || stays) return yield bestShot(board, unit);

  if (isBuilding(enemy)) yield* [moveTo(unit, enemy), ...approach(board, unit, enemy)];
  else if (shooter) yield* skirmish(board, unit, enemy);
  else if (isHero(unit.profile)) yield* lead(board, unit, enemy);
  else if (tactics.flanks && isEngaged(board, enemy) && isBeforeFront(unit, enemy)) {
    yield* approach(board, unit, flankPost(unit, enemy));
  } else if (!contact) {
    yield* approach(
      board,
      unit,
      enemy,
      distance(unit, enemy) - gapOf(unit, enemy) + tactics.standOff,
    );
  }
}
