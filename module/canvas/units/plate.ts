import { strengthOf } from "../../applications/base/badges.ts";
import { inOwnLanguage } from "../../content/translations.ts";
import { counted, t } from "../../i18n.ts";
import type { Battle, Objective, SideCommand } from "../../rules/battle/state.ts";
import { captivesOf } from "../../rules/combat/captives.ts";
import { enchantedFigures } from "../../rules/combat/missile.ts";
import { commandOf } from "../../rules/turn/side-commands.ts";
import { isTroop } from "../../rules/unit/profile.ts";
import { isAloft, isCharging, standing, whereabouts, type Unit } from "../../rules/unit/unit.ts";
import type { Chip } from "../drawing/label.ts";
import {
  BLOOD,
  COMMAND_INKS,
  GOLD,
  JADE,
  liveryOf,
  MAGIC,
  OBSIDIAN,
  PAPER,
} from "../drawing/palette.ts";
import type { Sign } from "../drawing/signs.ts";
import { pendingSpellName } from "../send-order.ts";

const STATES_PER_ROW = 2;
const MOST_SIGNS = 2;

/** `mark` stands for the words on a banner. A state that the figures show has none. */
type State = Chip & { mark?: Sign };

/** All that is out of the ordinary about a unit, in words; the most pressing first. */
export function statesOf(unit: Unit): State[] {
  if (!standing(unit)) return [{ text: t("Presence.destroyed"), ground: PAPER, color: OBSIDIAN }];
  const states: State[] = [];
  const add = (ground: string, text: string, mark?: Sign): void => {
    states.push({ text, ground, color: OBSIDIAN, mark });
  };
  const { presence, morale, wounds, pending, triggers } = unit;
  if (presence === "reserve") {
    add(PAPER, t("Canvas.State.reserve", { turn: unit.arrives }), "hourglass");
  } else if (presence !== "present") add(MAGIC, t(`Presence.${whereabouts(unit)}`), "eye");
  if (morale === "routed") add(BLOOD, t("MoraleState.routed"), "cross");
  if (morale === "shaken") add(GOLD, t("MoraleState.shaken"), "warning");
  if (isCharging(unit)) add(JADE, t("Canvas.State.charging"), "chevrons");
  if (triggers.length) add(GOLD, counted("Canvas.State.triggers", triggers.length), "hourglass");
  if (wounds && isTroop(unit.profile)) add(BLOOD, t("Canvas.State.wounds", { count: wounds }));
  if (captivesOf(unit)) add(JADE, t("Captives.held", { count: captivesOf(unit) }));
  if (isAloft(unit)) add(PAPER, t(`Altitude.${unit.altitude}`), "wings");
  if (unit.heroes.length) add(JADE, t("Canvas.State.led"), "crown");
  if (unit.inside) add(PAPER, t("Canvas.State.inside"));
  if (unit.burning) add(BLOOD, t("Canvas.State.burning"), "flame");
  if (enchantedFigures(unit)) {
    add(MAGIC, t("Canvas.State.enchanted", { count: enchantedFigures(unit) }));
  }
  if (pending) {
    const values = { spell: pendingSpellName(unit), turn: pending.turn };
    add(MAGIC, t("Canvas.State.pending", values), "spark");
  }
  return states;
}

/** Figures standing; for a hero or a building, the Hits that it has left. */
export function strengthText(unit: Unit): string {
  const { left, full } = strengthOf(unit);
  if (!isTroop(unit.profile)) return `♥${left}/${full}`;
  return unit.lost ? `${left}/${full}` : `${full}`;
}

/** What the battle adds to a unit's label. */
export interface Role {
  /** The kind of the objective that names the unit. */
  stake?: Objective["kind"];
  command?: SideCommand;
}

export function roleOf(battle: Battle, unit: Unit): Role {
  const stake = battle.objectives.find((it) => it.unit === unit.id)?.kind;
  return { stake, command: commandOf(battle, unit) };
}

function commandChips({ command }: Role, letters?: number): Chip[] {
  if (!command) return [];
  const text = [...inOwnLanguage(command.name)].slice(0, letters).join("");
  return [{ text, ground: COMMAND_INKS[command.colour], color: OBSIDIAN }];
}

function stakeStates(unit: Unit, { stake }: Role): State[] {
  if (!stake || !standing(unit)) return [];
  return [{ text: t(`Objective.Mark.${stake}`), color: GOLD, ground: OBSIDIAN, mark: "flag" }];
}

/** A unit at a glance: its strength over a gauge, and signs. An unhurt hero or building needs no gauge. */
export function bannerOf(unit: Unit, role: Role): Chip[][] {
  const { left, full } = strengthOf(unit);
  const hasGauge = standing(unit) && (isTroop(unit.profile) || unit.wounds);
  const strength = { text: `${left}`, ground: liveryOf(unit.side).main, color: "#ffffff" };
  const signs = [...stakeStates(unit, role), ...statesOf(unit)]
    .flatMap(({ mark, ground, color }) => (mark ? { text: "", sign: mark, ground, color } : []))
    .slice(0, MOST_SIGNS);
  const row = [
    ...(hasGauge ? [...commandChips(role, 1), { ...strength, gauge: left / full }] : []),
    ...signs,
  ];
  return row.length ? [row] : [];
}

/** The same in words, for a unit that is selected or pointed at. */
export function plateOf(unit: Unit, role: Role): Chip[][] {
  const livery = liveryOf(unit.side);
  const title: Chip = {
    text: `${unit.name} · ${strengthText(unit)}`,
    ground: livery.deep,
    livery: unit.side ? livery : undefined,
  };
  const rows = [[...commandChips(role), title]];
  const states = [...statesOf(unit), ...stakeStates(unit, role)];
  for (let first = 0; first < states.length; first += STATES_PER_ROW) {
    rows.push(states.slice(first, first + STATES_PER_ROW));
  }
  return rows;
}
