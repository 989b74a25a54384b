import { targetedOrder } from "../battle/define-order.ts";
import { firstOf, notify, refusal, type Play } from "../battle/play.ts";
import { gapOf, unitsWithin } from "../combat/engagement.ts";
import { compareLengths } from "../geometry/point.ts";
import { isOfPeoples } from "../unit/peoples.ts";
import { areEnemies, type Unit } from "../unit/unit.ts";
import {
  chargeReach,
  chargerObjections,
  chargeTargetObjections,
  mayCharge,
  previewCharge,
} from "./charge-path.ts";
import { checksDiscipline, isChaotic, keepsDiscipline } from "./pursuit.ts";

export const declareCharge = targetedOrder({
  type: "declareCharge",
  steps: ["charge"],
  *unitObjections(board, unit) {
    if (unit.thisTurn.charge !== "none") yield refusal("charge.move", "alreadyCharging", unit);
    yield* chargerObjections(board, unit);
  },
  targetObjections: chargeTargetObjections,
  isTarget: mayCharge,
  reach: (board, unit) => board.rules.contactGap + chargeReach(board, unit),
  noTarget: (_board, unit) => refusal("charge.move", "nobodyToCharge", unit),
  plan: (board, { unit, target }) => previewCharge(board, board.unit(unit), board.unit(target)),
  carryOut(play, { unit, target }) {
    play.board.logTurn(unit, { charge: "declared", chargeTarget: target });
    notify(play, "charge.move", "declaresCharge", unit, { other: target });
  },
});

function hates(unit: Unit, enemy: Unit): boolean {
  return isOfPeoples(enemy.profile.people, unit.profile.hates);
}

/** charge.discipline: as the turn opens, those who cannot be held back charge by themselves. */
export function testDiscipline(play: Play): void {
  const { board } = play;
  for (const unit of board.units()) {
    if ((!isChaotic(board, unit) && !unit.profile.hates) || !checksDiscipline(unit)) continue;
    if (firstOf(chargerObjections(board, unit))) continue;
    const inReach = unitsWithin(board, unit, chargeReach(board, unit) + board.rules.contactGap)
      .filter((enemy) => areEnemies(unit, enemy) && (isChaotic(board, unit) || hates(unit, enemy)))
      .sort((a, b) => compareLengths(gapOf(unit, a), gapOf(unit, b)));
    const isOpen = (enemy: Unit): boolean => mayCharge(board, unit, enemy);
    const hated = inReach.find((enemy) => hates(unit, enemy) && isOpen(enemy));
    const target = hated ?? inReach.find((enemy) => !hates(unit, enemy) && isOpen(enemy));
    if (!target || keepsDiscipline(play, unit, Boolean(hated))) continue;
    board.logTurn(unit.id, { charge: "forced", chargeTarget: target.id });
    notify(play, "charge.discipline", "mustCharge", unit.id, { other: target.id });
  }
}
