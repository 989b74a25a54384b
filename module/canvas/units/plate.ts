import { inOwnLanguage } from "../../content/translations.ts";
import { counted, t } from "../../i18n.ts";
import type { Objective, SideCommand } from "../../rules/battle/state.ts";
import { captivesOf } from "../../rules/combat/captives.ts";
import { enchantedFigures } from "../../rules/combat/missile.ts";
import { isTroop } from "../../rules/unit/profile.ts";
import {
  isAloft,
  isBuilding,
  isCharging,
  standing,
  whereabouts,
  type Unit,
} from "../../rules/unit/unit.ts";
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
import { pendingSpellName } from "../send-order.ts";

const STATES_PER_ROW = 2;
const SHORT_NAME = 18;

/** All that is out of the ordinary about a unit, in words. */
export function statesOf(unit: Unit): Chip[] {
  if (!standing(unit)) return [{ text: t("Presence.destroyed"), ground: PAPER, color: OBSIDIAN }];
  const states: Chip[] = [];
  const add = (ground: string, key: string, values?: Record<string, string | number>): void => {
    states.push({ text: t(key, values), ground, color: OBSIDIAN });
  };
  const { presence, morale, wounds, pending, triggers } = unit;
  if (presence === "reserve") add(PAPER, "Canvas.State.reserve", { turn: unit.arrives });
  else if (presence !== "present") add(MAGIC, `Presence.${whereabouts(unit)}`);
  if (morale !== "good") add(morale === "routed" ? BLOOD : GOLD, `MoraleState.${morale}`);
  if (isCharging(unit)) add(JADE, "Canvas.State.charging");
  if (triggers.length) {
    states.push({
      text: counted("Canvas.State.triggers", triggers.length),
      ground: GOLD,
      color: OBSIDIAN,
    });
  }
  if (wounds && isTroop(unit.profile)) add(BLOOD, "Canvas.State.wounds", { count: wounds });
  if (captivesOf(unit)) add(JADE, "Captives.held", { count: captivesOf(unit) });
  if (isAloft(unit)) add(PAPER, `Altitude.${unit.altitude}`);
  if (unit.heroes.length) add(JADE, "Canvas.State.led");
  if (unit.inside) add(PAPER, "Canvas.State.inside");
  if (unit.burning) add(BLOOD, "Canvas.State.burning");
  if (enchantedFigures(unit)) {
    add(MAGIC, "Canvas.State.enchanted", { count: enchantedFigures(unit) });
  }
  if (pending) {
    add(MAGIC, "Canvas.State.pending", { spell: pendingSpellName(unit), turn: pending.turn });
  }
  return states;
}

/** Figures standing; for a hero or a building, the Hits that it has left. */
export function strengthOf(unit: Unit): string {
  const { figures, hits } = unit.profile;
  if (isTroop(unit.profile)) return unit.lost ? `${standing(unit)}/${figures}` : `${figures}`;
  return `♥${standing(unit) ? hits - unit.wounds : 0}/${hits}`;
}

/** A command's colour, with its first letter until the unit is pointed at. */
function commandChips(command: SideCommand | undefined, inFocus: boolean): Chip[] {
  if (!command) return [];
  const name = inOwnLanguage(command.name);
  const text = inFocus ? name : ([...name][0] ?? "");
  return [{ text, ground: COMMAND_INKS[command.colour], color: OBSIDIAN }];
}

/** The rows of a unit's label. A long name is cut short until the unit is pointed at. */
export function plateOf(
  unit: Unit,
  inFocus: boolean,
  stake?: Objective["kind"],
  command?: SideCommand,
): Chip[][] {
  const letters = [...unit.name];
  const fits = inFocus || letters.length <= SHORT_NAME;
  const name = fits ? unit.name : `${letters.slice(0, SHORT_NAME - 1).join("")}…`;
  const livery = liveryOf(unit.side);
  const title: Chip = {
    text: `${name} · ${strengthOf(unit)}`,
    ground: `${livery.deep}e6`,
    livery: unit.side ? livery : undefined,
  };
  const unhurt = standing(unit) && !unit.wounds;
  const rows =
    isBuilding(unit) && unhurt && !inFocus ? [] : [[...commandChips(command, inFocus), title]];
  const states = statesOf(unit);
  if (stake && standing(unit)) states.push({ text: t(`Objective.Mark.${stake}`), color: GOLD });
  for (let first = 0; first < states.length; first += STATES_PER_ROW) {
    rows.push(states.slice(first, first + STATES_PER_ROW));
  }
  return rows;
}
