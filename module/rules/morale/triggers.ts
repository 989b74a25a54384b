import { report, type Play } from "../battle/play.ts";
import type { Trigger, TriggerKind } from "../unit/record.ts";
import { checksMorale, isPresent, standing, type Unit } from "../unit/unit.ts";

/** morale.triggers: a step's hits must be more than this. */
const HEAVY_HITS = 4;

/** The triggers that count each time that they happen; the rest count once, at their worst. */
const REPEATING: readonly TriggerKind[] = ["gunpowder", "routedFriend"];

/** morale.rout: a routed unit takes no check but to rally. */
export function canBeTested(unit: Unit): boolean {
  return checksMorale(unit) && isPresent(unit) && unit.morale !== "routed";
}

export function addTrigger(play: Play, id: string, kind: TriggerKind, modifier: number = 0): void {
  const unit = play.board.unit(id);
  if (!canBeTested(unit)) return;
  const earlier = !REPEATING.includes(kind) && unit.triggers.find((it) => it.kind === kind);
  if (earlier && earlier.modifier <= modifier) return;
  const trigger: Trigger = { kind, modifier };
  play.board.update(id, { triggers: [...unit.triggers.filter((it) => it !== earlier), trigger] });
  report(play, { type: "trigger", unit: id, trigger });
}

/** ambush.conceal: a party that it has sent off is still part of its strength. */
export function hasLostShare(unit: Unit, share: number): boolean {
  return unit.lost >= (unit.profile.figures + unit.detached) * share;
}

/** The triggers of a blow, from the unit as it was before and as it is after. */
export function lossTriggers(
  before: Unit,
  after: Unit,
  { byMagic, eachTurn }: { byMagic: boolean; eachTurn: boolean },
): TriggerKind[] {
  const kinds: TriggerKind[] = [];
  const bled = standing(after) < standing(before);
  if (bled && (eachTurn ? !before.thisTurn.tookCasualty : !before.lost)) {
    kinds.push("firstCasualty");
  }
  if (before.thisStep.hits <= HEAVY_HITS && after.thisStep.hits > HEAVY_HITS) {
    kinds.push("heavyHits");
  }
  if (bled && byMagic) kinds.push("magicDeaths");
  if (!hasLostShare(before, 0.5) && hasLostShare(after, 0.5)) kinds.push("halfLost");
  return kinds;
}
