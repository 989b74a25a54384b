import type { Field } from "../rules/battle/field.ts";
import { gapOf, isEngaged } from "../rules/combat/engagement.ts";
import { distance, type Point } from "../rules/geometry/point.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { passByAttacks } from "../rules/movement/flying.ts";
import { patchOf } from "../rules/terrain/terrain.ts";
import { holderOf } from "../rules/turn/victory.ts";
import { isHero, isTroop } from "../rules/unit/profile.ts";
import { areFriends, isAloft, isPresent, lineOf, type Unit } from "../rules/unit/unit.ts";
import { approach } from "./approach.ts";
import { bestShot, skirmish } from "./archery.ts";
import { bestContact, flankPost, isBeforeFront, moveTo } from "./assault.ts";
import { breakOff, lead } from "./heroes.ts";
import { attackValue, best, worth } from "./judgement.ts";
import { betterForm, isShooter } from "./muster.ts";
import { enemiesOf, type Proposals } from "./player.ts";
import { blastReach } from "./sorcery.ts";

/** In this many last turns, ground to hold comes before fighting. */
const CLOSING_TURNS = 3;

/** The ground to hold that falls to this unit, as the nearest to it of its side's free troops. */
function groundFor(field: Field, unit: Unit): { centre: Point; held: boolean } | undefined {
  const { turn, turnLimit, groundToHold } = field.battle;
  if (turnLimit - turn >= CLOSING_TURNS || !isTroop(unit.profile)) return undefined;
  const free = field
    .units()
    .filter(
      (other) =>
        areFriends(unit, other) &&
        isPresent(other) &&
        isTroop(other.profile) &&
        other.morale !== "routed",
    );
  for (const ground of field.ground.filter(({ id }) => groundToHold.includes(id))) {
    const { centre } = patchOf(ground);
    const nearest = best(free, (other) => -distance(other, centre), -Infinity);
    if (nearest?.id === unit.id) return { centre, held: holderOf(field, ground) === unit.side };
  }
  return undefined;
}

function* soar(field: Field, unit: Unit, enemy: Unit): Proposals {
  const [strike, answer] = passByAttacks(field, unit, enemy);
  const pays = attackValue(field, strike) > (answer ? attackValue(field, answer) : 0);
  if (!pays) yield { type: "climb", unit: unit.id, altitude: "landed" };
  yield { type: "passBy", unit: unit.id, target: enemy.id };
  yield unit.altitude === "high" && { type: "climb", unit: unit.id, altitude: "low" };
  yield !unit.thisTurn.passedBy && moveTo(unit, pays ? enemy : flankPost(unit, enemy));
}

/** A unit's orders in its own movement step. */
export function* march(field: Field, unit: Unit): Proposals {
  if (unit.thisTurn.halted) return;
  if (isEngaged(field, unit)) return yield breakOff(field, unit);
  if (unit.morale !== "good") yield { type: "rally", unit: unit.id };
  const enemies = enemiesOf(field, unit);
  const enemy =
    enemies.find(({ morale, profile }) => morale !== "routed" && isTroop(profile)) ?? enemies[0];
  if (!enemy || unit.morale === "routed") return;
  if (isAloft(unit)) return yield* soar(field, unit, enemy);
  yield betterForm(field, unit);
  if (lineOf(unit).fly > lineOf(unit).move && !unit.thisTurn.moved) {
    yield { type: "climb", unit: unit.id, altitude: "low" };
  }
  if (unit.thisStep.attacked || moveLeft(field, unit) < 1) return;

  const ground = groundFor(field, unit);
  if (ground && !ground.held && !unit.thisTurn.moved) yield* approach(field, unit, ground.centre);
  const shooter = isShooter(field, unit);
  const casts = unit.pending || blastReach(unit) > 0;
  const contact = shooter || casts ? undefined : bestContact(field, unit);
  if (contact && contact.value > (ground && !ground.held ? -worth(unit) / 8 : 0) && !ground?.held) {
    yield contact.order;
  }
  if (unit.thisTurn.moved || ground?.held) return yield bestShot(field, unit);

  if (shooter) yield* skirmish(field, unit, enemy);
  else if (isHero(unit.profile)) yield* lead(field, unit, enemy);
  else if (isEngaged(field, enemy) && isBeforeFront(unit, enemy)) {
    yield* approach(field, unit, flankPost(unit, enemy));
  } else if (!contact) {
    yield* approach(field, unit, enemy, distance(unit, enemy) - gapOf(unit, enemy) + 2.5);
  }
}
