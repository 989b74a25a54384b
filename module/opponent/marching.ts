import type { Field } from "../rules/battle/field.ts";
import type { Order } from "../rules/battle/orders.ts";
import { legalTargets } from "../rules/battle/targets.ts";
import { enemiesTouching, gapOf, isEngaged } from "../rules/combat/engagement.ts";
import { missileAttack } from "../rules/combat/missile.ts";
import { shootingObjections } from "../rules/combat/shooting.ts";
import { firstOf } from "../rules/battle/play.ts";
import { marksInArc } from "../rules/combat/sight.ts";
import {
  along,
  bearing,
  distance,
  heading,
  turnBetween,
  type Point,
} from "../rules/geometry/point.ts";
import { pointAt } from "../rules/geometry/rect.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { passByAttacks } from "../rules/movement/flying.ts";
import { placedAt } from "../rules/movement/leg.ts";
import { planManoeuvre } from "../rules/movement/manoeuvres.ts";
import { roomRefusal } from "../rules/movement/room.ts";
import { patchOf } from "../rules/terrain/terrain.ts";
import { holderOf } from "../rules/turn/victory.ts";
import { footprint, layoutOf } from "../rules/unit/footprint.ts";
import { isHero, isTroop } from "../rules/unit/profile.ts";
import { areFriends, isAloft, isPresent, lineOf, type Unit } from "../rules/unit/unit.ts";
import { bestContact, flankPost, isBeforeFront, moveTo } from "./assault.ts";
import { attackValue, best, meleeValue, worth } from "./judgement.ts";
import { betterForm, isShooter } from "./muster.ts";
import { enemiesOf } from "./player.ts";
import { blastReach } from "./sorcery.ts";

type Proposals = Iterable<Order | undefined | false>;

/** In this many last turns, ground to hold comes before fighting. */
const CLOSING_TURNS = 3;

export function bestShot(field: Field, unit: Unit): Order | undefined {
  if (!lineOf(unit).missileAttack || firstOf(shootingObjections(field, unit))) return undefined;
  const target = best(legalTargets(field, unit, "shoot"), (enemy) =>
    attackValue(field, missileAttack(field, unit, enemy)),
  );
  return target && { type: "shoot", unit: unit.id, target: target.id };
}

/** Toward a place, by the straightest way that is open, and into no melee. */
function* approach(field: Field, unit: Unit, goal: Point, stopShort: number = 0): Proposals {
  const inches = distance(unit, goal) - stopShort;
  if (inches < 0.5) return;
  const course = bearing(unit, goal);
  const off = turnBetween(unit.facing, course);
  if (isTroop(unit.profile) && Math.abs(off) > 120)
    yield { type: "face", unit: unit.id, turn: "about" };
  for (const swerve of [0, 40, -40, 80, -80]) {
    const order = moveTo(unit, along(unit, heading(course + swerve), inches));
    const { refusal, contact, end } = planManoeuvre(field, order);
    const gained = distance(unit, goal) - distance(end, goal);
    if (
      !refusal &&
      !contact &&
      gained > Math.min(inches, moveLeft(field, unit)) / 5 - Math.abs(swerve) / 40
    )
      yield order;
  }
  // Hemmed in: turn toward the goal, or else narrow the front to get through.
  yield Math.abs(off) > 10 && { type: "wheel", unit: unit.id, degrees: off, upTo: true };
  const { files } = layoutOf(unit);
  yield (
    files > 4 && inches > 4 && { type: "reform", unit: unit.id, frontage: Math.max(4, files - 3) }
  );
}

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

function* skirmish(field: Field, unit: Unit, enemy: Unit): Proposals {
  const { range, missile } = lineOf(unit);
  const hasMark = firstOf(legalTargets(field, unit, "shoot")) !== undefined;
  // A weapon with one shot keeps it for the missile step, or for an enemy who comes on.
  if (hasMark) return yield missile === "bow" && bestShot(field, unit);
  if (gapOf(unit, enemy) <= range.long && !marksInArc(unit, enemy).length) {
    yield {
      type: "wheel",
      unit: unit.id,
      degrees: turnBetween(unit.facing, bearing(unit, enemy)),
      upTo: true,
    };
  }
  const standOff = Math.min(range.medium, gapOf(unit, enemy) - 3) - 1;
  yield* approach(
    field,
    unit,
    enemy,
    distance(unit, enemy) - gapOf(unit, enemy) + Math.max(2, standOff),
  );
}

/** A caster closes to the reach of its spells; any other hero keeps behind the best of its troops. */
function* lead(field: Field, hero: Unit, enemy: Unit): Proposals {
  if (hero.pending) return;
  const reach = blastReach(hero);
  if (reach) {
    const standOff = reach > 8 ? reach - 3 : 1;
    return yield* approach(
      field,
      hero,
      enemy,
      distance(hero, enemy) - gapOf(hero, enemy) + standOff,
    );
  }
  const troops = field
    .units()
    .filter((unit) => areFriends(hero, unit) && isPresent(unit) && isTroop(unit.profile));
  const enchants = hero.profile.spells.some(({ effect }) => effect === "missileflight");
  const escort = best(
    troops,
    (unit) =>
      (worth(unit) * (enchants && isShooter(field, unit) ? 4 : 1)) / (8 + distance(hero, unit)),
  );
  if (!escort) return;
  // Beside the rear rank it cannot be shot at, and is not in the way of a fall-back.
  const box = footprint(escort);
  const aside = (box.width + footprint(hero).width) / 2 + 0.05;
  const posts = [aside, -aside].map((right) => pointAt(box, right, 0.5 - box.depth / 2));
  const isFree = (post: Point): boolean => !roomRefusal(field, placedAt(hero, post, hero.facing));
  const post = best(posts.filter(isFree), (place) => 1 / (1 + distance(hero, place)));
  yield* approach(field, hero, post ?? pointAt(box, 0, -box.depth / 2 - 4.7));
}

function* soar(field: Field, unit: Unit, enemy: Unit): Proposals {
  const [strike, answer] = passByAttacks(field, unit, enemy);
  const pays = attackValue(field, strike) > (answer ? attackValue(field, answer) : 0);
  if (!pays) yield { type: "climb", unit: unit.id, altitude: "landed" };
  yield { type: "passBy", unit: unit.id, target: enemy.id };
  yield unit.altitude === "high" && { type: "climb", unit: unit.id, altitude: "low" };
  yield !unit.thisTurn.passedBy && moveTo(unit, pays ? enemy : flankPost(unit, enemy));
}

/** A hero in a losing fight gets out of it while that costs no blow. */
function breakOff(field: Field, unit: Unit): Order | false {
  const value = enemiesTouching(field, unit).reduce(
    (sum, enemy) => sum + meleeValue(field, unit, enemy),
    0,
  );
  const losing = isHero(unit.profile) && value < -worth(unit) / 4;
  return losing && field.battle.step === "firstMove" && { type: "withdraw", unit: unit.id };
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
  if (contact && contact.value > (ground && !ground.held ? -worth(unit) / 8 : 0) && !ground?.held)
    yield contact.order;
  if (unit.thisTurn.moved || ground?.held) return yield bestShot(field, unit);

  if (shooter) yield* skirmish(field, unit, enemy);
  else if (isHero(unit.profile)) yield* lead(field, unit, enemy);
  else if (isEngaged(field, enemy) && isBeforeFront(unit, enemy))
    yield* approach(field, unit, flankPost(unit, enemy));
  else if (!contact)
    yield* approach(field, unit, enemy, distance(unit, enemy) - gapOf(unit, enemy) + 2.5);
}
