import { t } from "../../i18n.ts";
import { stateOf } from "../../orders/battle-field.ts";
import { sceneOf } from "../../orders/battles.ts";
import type { CombatDoc } from "../../orders/documents.ts";
import { lossesOf } from "../../rules/army/aftermath.ts";
import type { BattleState } from "../../rules/battle/state.ts";
import { SIDE_IDS } from "../../rules/unit/record.ts";
import { standing, type Unit } from "../../rules/unit/unit.ts";
import { templatePath } from "../../system.ts";
import { showAftermath } from "./aftermath-window.ts";
import { noteSurvivors } from "./campaign.ts";

function fateOf(unit: Unit): string {
  if (!standing(unit)) return t("Presence.destroyed");
  if (unit.presence !== "present") return t(`Presence.${unit.presence}`);
  const state =
    unit.profile.kind === "building" ? t("Aftermath.stands") : t(`MoraleState.${unit.morale}`);
  return unit.wounds ? t("Aftermath.wounded", { state, wounds: unit.wounds }) : state;
}

function outcomeOf({ result, sides, turn }: BattleState["battle"]): string {
  if (!result) return t("Aftermath.brokenOff", { turn });
  const verdict = t(`Verdict.${result.verdict}`);
  if (!result.winner) return t("Aftermath.draw", { turn, verdict });
  return t("Aftermath.won", { side: sides[result.winner].name, turn, verdict });
}

function reportView({ battle, units }: BattleState): Record<string, unknown> {
  const sides = SIDE_IDS.map((side) => {
    const own = units.filter((unit) => unit.side === side);
    const rows = own.map((unit) => ({
      name: unit.name,
      ...lossesOf([unit]),
      fate: fateOf(unit),
      faced: unit.faced.map((terror) => t(`Terror.${terror}`)).join(t("Armies.comma")),
    }));
    return { name: battle.sides[side].name, rows, totals: lossesOf(own) };
  });
  return { outcome: outcomeOf(battle), sides };
}

/** Writes the report into the journal, and offers to save the survivors of each army that fought. */
export async function reportCasualties(combat: CombatDoc): Promise<void> {
  const state = stateOf(combat);
  if (state.battle.step === "deployment") return;
  const name = t("Aftermath.report", { scene: sceneOf(combat).name });
  const { renderTemplate } = foundry.applications.handlebars;
  const content = await renderTemplate(templatePath("armies/casualties"), reportView(state));
  const pages = [{ name, type: "text", title: { show: false }, text: { content } }];
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const [armies] = await Promise.all([
    noteSurvivors(combat, state.units),
    JournalEntry.create({ name, pages, ownership } as never),
  ]);
  await showAftermath({ name, content, armies });
}
