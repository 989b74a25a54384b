import { inOwnLanguage } from "../../content/translations.ts";
import { listed, t } from "../../i18n.ts";
import { boardOf } from "../../orders/read-battle.ts";
import { leavesMelee } from "../../orders/computer/turn-taking.ts";
import { computerCommands, computerOf, spanOf, type Span } from "../../orders/computer/seats.ts";
import { SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { awaitedSides } from "../tracker/awaited.ts";
import { levelChoices, type LevelChoice } from "./level-choices.ts";
import { offersSolo } from "./solo.ts";

const SPANS: readonly Span[] = ["order", "step", "battle"];

function sideView(combat: CombatDoc, side: SideId, waiting: readonly SideId[]) {
  const { name } = boardOf(combat).battle.sides[side];
  const held = spanOf(combat, side);
  const mayAct = waiting.includes(side) && !leavesMelee(combat, { side });
  const spans = SPANS.map((span) => ({
    span,
    label: t(`Computer.Span.${span}`),
    hint: t(span === held ? "Computer.takeBack" : `Computer.HandOver.${span}`, { side: name }),
    isHeld: span === held,
    isIdle: span !== held && span !== "battle" && !mayAct,
  }));
  return { side, name, spans };
}

function statusOf(combat: CombatDoc, held: readonly SideId[]): string {
  const { halted, acting } = computerOf(combat);
  const board = boardOf(combat);
  if (halted) return t(`Computer.Halted.${halted}`);
  const unit = acting && board.find(acting.unit);
  if (unit) return t("Computer.acting", { unit: unit.name });
  if (held.length > 1) return t("Computer.playsBoth");
  const allies = computerCommands(combat).filter(({ side }) => !held.includes(side));
  const names = [...held.map((side) => board.battle.sides[side]), ...allies].map(({ name }) =>
    inOwnLanguage(name),
  );
  return t("Computer.plays", { side: listed(names) });
}

interface ControlsView extends Record<"status" | "halted" | "solo", string | false | null> {
  fast: boolean;
  levels: LevelChoice[];
  sides: ReturnType<typeof sideView>[];
}

/** The context of `templates/computer/controls.hbs`. */
export function controlsView(combat: CombatDoc): Partial<ControlsView> {
  const board = boardOf(combat);
  const { result, sides } = board.battle;
  if (result) return {};
  const held = SIDE_IDS.filter((side) => spanOf(combat, side));
  const { fast, level } = computerOf(combat);
  const plays = held.length > 0 || computerCommands(combat).length > 0;
  const halted = plays && computerOf(combat).halted;
  const status = plays && statusOf(combat, held);
  if (!game.user!.isGM) return { status, halted };
  const waiting = awaitedSides(board);
  return {
    status,
    halted,
    fast,
    levels: levelChoices(level),
    sides: SIDE_IDS.map((side) => sideView(combat, side, waiting)),
    solo: offersSolo(combat) && t("Computer.soloAs", { side: sides.a.name }),
  };
}
