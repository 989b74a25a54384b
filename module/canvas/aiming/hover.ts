import { t } from "../../i18n.ts";
import { fightOf } from "../../rules/combat/melee.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { areEnemies, isPresent, type Unit } from "../../rules/unit/unit.ts";
import { offersFor } from "../bar/offers.ts";
import { selectedSituation } from "../selection.ts";
import { presentAt, type Situation } from "../viewed-battle.ts";
import type { Preview } from "./aim.ts";
import { attackTip } from "./attack-tip.ts";
import { hidePreview, showPreview } from "./preview.ts";
import { previewOrderAt } from "./target-aims.ts";

/** The dice of the fight that a unit is in, if it is in one with `target`. */
export function previewFight({ board, unit }: Situation, target: Unit = unit): Preview | undefined {
  const fight = fightOf(board, unit);
  if (!fight.some((attack) => [attack.unit, attack.target].includes(target.id))) return undefined;
  const order = { type: "melee", unit: unit.id } as const;
  return { order, title: t("Command.melee"), details: [attackTip(board, fight)] };
}

function previewAgainst(situation: Situation, target: Unit): Preview | undefined {
  const offered = offersFor(situation).map(({ command }) => command);
  const type = (["declareCharge", "shoot"] as const).find((command) => offered.includes(command));
  return previewFight(situation, target) ?? (type && previewOrderAt(situation, type, target));
}

/** With a unit selected and nothing in hand, pointing at an enemy shows what it could do to it. */
export function hoverAt(point: Point): void {
  const situation = selectedSituation();
  if (!situation || !isPresent(situation.unit)) return hidePreview();
  const target = presentAt(situation.board, point).find((other) =>
    areEnemies(situation.unit, other),
  );
  const preview = target && previewAgainst(situation, target);
  if (preview) showPreview(situation, preview, "", point);
  else hidePreview();
}
