import { amountOf, effectsOn } from "../ability/ability.ts";
import { FEARS } from "../ability/effect.ts";
import { applies } from "../ability/modifiers.ts";
import { notify, type Play } from "../battle/play.ts";
import { awayFrom } from "../combat/casualties.ts";
import { gapOf } from "../combat/engagement.ts";
import { canSee } from "../combat/sight.ts";
import { EPSILON } from "../geometry/point.ts";
import { footprint } from "../unit/footprint.ts";
import { areEnemies, isPresent, type Unit } from "../unit/unit.ts";
import { awe, fears, markFaced } from "./first-shock.ts";
import { addTrigger, canBeTested } from "./triggers.ts";

/** fear.awe and fear.horror: each source works once on each enemy. shock.cavalry: once for good. */
function frighten(play: Play, source: Unit, id: string, fear: (typeof FEARS)[number]): void {
  const { board } = play;
  const mark = `${fear}:${source.id}`;
  for (const { ability, when, value } of effectsOn(source, fear)) {
    const { terror, name = "" } = ability;
    const unit = board.unit(id);
    const isOpen = terror
      ? fears(board, unit, terror)
      : canBeTested(unit) && !unit.fearsMet.includes(mark);
    if (!isOpen || gapOf(source, unit) > amountOf(board.rules, value) + EPSILON) continue;
    if (!applies(board, source, when, { opponent: unit }) || !canSee(board, unit, source)) continue;
    if (terror) markFaced(board, id, terror);
    else {
      board.update(id, { fearsMet: [...unit.fearsMet, mark] });
      notify(play, `fear.${fear}`, "frightened", id, { other: source.id, values: { name } });
    }
    if (fear === "awe") awe(play, id, terror ?? fear);
    else {
      board.update(id, { threat: unit.threat ?? { hits: 0, away: awayFrom(source, unit) } });
      addTrigger(play, id, fear);
    }
  }
}

/** The awe and horror that a unit spreads, and meets, where it now stands. */
export function encounterFears(play: Play, id: string): void {
  const { board } = play;
  const unit = board.unit(id);
  if (!board.battle.turn || !isPresent(unit)) return;
  for (const other of board.near(footprint(unit), board.fearRange)) {
    if (!areEnemies(unit, other)) continue;
    for (const fear of FEARS) {
      frighten(play, unit, other.id, fear);
      frighten(play, other, id, fear);
    }
  }
}
