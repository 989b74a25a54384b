import type { Field } from "../rules/battle/field.ts";
import type { Order } from "../rules/battle/orders.ts";
import { chargeReach } from "../rules/charge/charge-path.ts";
import { gapOf } from "../rules/combat/engagement.ts";
import { bearing, dot, heading, minus } from "../rules/geometry/point.ts";
import { homeFacing } from "../rules/movement/home.ts";
import { isHero } from "../rules/unit/profile.ts";
import { otherSide } from "../rules/unit/record.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { bestCharge } from "./assault.ts";
import { bestShot } from "./archery.ts";
import { march } from "./marching.ts";
import { isShooter, muster } from "./muster.ts";
import { enemiesOf, type Player } from "./player.ts";
import { blastReach, spells } from "./sorcery.ts";

/** An ambush that no enemy has come near by this turn joins the battle. */
const PATIENCE = 3;

function springAmbush(field: Field, unit: Unit): Order | false {
  const [enemy] = enemiesOf(field, unit);
  const { turn } = field.battle;
  const ripe = turn && enemy && (turn >= PATIENCE || gapOf(unit, enemy) < chargeReach(field, unit));
  return !!ripe && { type: "spring", unit: unit.id, facing: bearing(unit, enemy) };
}

/** The computer opponent. It asks the rules what each order would do, and weighs that. */
export const GENERAL: Player = {
  // Chargers want to strike before their targets move; otherwise the last move sees the most.
  chooseFirst: (field, side) =>
    field.units().some((unit) => unit.side === side && unit.thisTurn.charge !== "none")
      ? side
      : otherSide(side),

  // Those furthest from home go first, to make room for those behind; heroes follow them all.
  precedence: (field, unit) =>
    isHero(unit.profile)
      ? 1e6
      : Math.round(dot(minus(unit, field.table), heading(homeFacing(field, unit)))),

  *propose(field, unit) {
    if (unit.presence === "ambush") return yield springAmbush(field, unit);
    switch (field.battle.step) {
      case "deployment":
        yield* muster(field, unit);
        return yield* spells(field, unit);
      case "charge":
        return yield (
          !isShooter(field, unit) && !unit.pending && !blastReach(unit) && bestCharge(field, unit)
        );
      case "firstMove":
      case "secondMove":
        return yield* march(field, unit);
      case "magic":
        return yield* spells(field, unit);
      case "missile":
        return yield bestShot(field, unit);
    }
  },
};
