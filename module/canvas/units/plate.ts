import { strengthOf } from "../../applications/base/badges.ts";
import { statesOf, type StateName } from "../../applications/base/unit-states.ts";
import { inOwnLanguage } from "../../content/translations.ts";
import { t } from "../../i18n.ts";
import type { Battle, Objective, SideCommand } from "../../rules/battle/state.ts";
import { commandOf } from "../../rules/turn/side-commands.ts";
import { isTroop } from "../../rules/unit/profile.ts";
import { standing, type Unit } from "../../rules/unit/unit.ts";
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

const STATES_PER_ROW = 2;
const MOST_SIGNS = 2;

/** `mark` stands for the words on a banner. A state that the figures show has none. */
type State = Chip & { mark?: Sign };

const LOOKS: Record<StateName, Pick<State, "ground" | "mark">> = {
  destroyed: { ground: PAPER },
  gone: { ground: MAGIC, mark: "eye" },
  reserve: { ground: PAPER, mark: "hourglass" },
  ambush: { ground: MAGIC, mark: "eye" },
  routed: { ground: BLOOD, mark: "cross" },
  shaken: { ground: GOLD, mark: "warning" },
  charging: { ground: JADE, mark: "chevrons" },
  triggers: { ground: GOLD, mark: "hourglass" },
  wounds: { ground: BLOOD },
  captives: { ground: JADE },
  animal: { ground: PAPER },
  aloft: { ground: PAPER, mark: "wings" },
  led: { ground: JADE, mark: "crown" },
  inside: { ground: PAPER },
  burning: { ground: BLOOD, mark: "flame" },
  enchanted: { ground: MAGIC },
  pending: { ground: MAGIC, mark: "spark" },
  capturing: { ground: PAPER },
};

function unitStates(unit: Unit): State[] {
  return statesOf(unit).map(({ name, text }) => ({ text, color: OBSIDIAN, ...LOOKS[name] }));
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
  const signs = [...stakeStates(unit, role), ...unitStates(unit)]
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
  const states = [...unitStates(unit), ...stakeStates(unit, role)];
  for (let first = 0; first < states.length; first += STATES_PER_ROW) {
    rows.push(states.slice(first, first + STATES_PER_ROW));
  }
  return rows;
}
