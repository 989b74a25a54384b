import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { firstOf } from "../rules/battle/play.ts";
import { gapOf } from "../rules/combat/engagement.ts";
import { missileAttack } from "../rules/combat/missile.ts";
import { shoot } from "../rules/combat/shooting.ts";
import { marksInArc } from "../rules/combat/sight.ts";
import { lineOf, type Unit } from "../rules/unit/unit.ts";
import { approach } from "./approach.ts";
import { attackValue, best } from "./evaluation.ts";
import { front } from "./formations.ts";
import { type Proposals } from "./player.ts";
import { nextTo } from "./routes.ts";

export function bestShot(board: Board, unit: Unit): Order | undefined {
  if (!lineOf(unit).missileAttack || firstOf(shoot.unitObjections(board, unit))) return undefined;
  const target = best(shoot.targets(board, unit), (enemy) =>
    attackValue(board, missileAttack(board, unit, enemy)),
  );
  return target && { type: "shoot", unit: unit.id, target: target.id };
}

export function* skirmish(board: Board, unit: Unit, enemy: Unit): Proposals {
  const { range, missile } = lineOf(unit);
  const hasMark = firstOf(shoot.targets(board, unit)) !== undefined;
  // A weapon with one shot keeps it for the missile step, or for an enemy who comes on.
  if (hasMark)
    return yield (missile === "bow" || unit.formation === "mixedLine") && bestShot(board, unit);
  const gap = gapOf(unit, enemy);
  if (gap <= range.long && !marksInArc(unit, enemy).length) yield* front(unit, enemy, 20);
  yield* approach(
    board,
    unit,
    nextTo(unit, enemy, Math.max(2, Math.min(range.medium, gap - 3) - 1)),
  );
}
