import { inOwnLanguage } from "../../content/translations.ts";
import { profileModelOf } from "../../data/actors/profile-model.ts";
import { listed, t } from "../../i18n.ts";
import { battleModelOf, tokenOf } from "../../orders/battles.ts";
import { computerLeads, spanOf } from "../../orders/computer/seats.ts";
import { leadersOf } from "../../orders/leaders.ts";
import { Memo } from "../../orders/memo.ts";
import { mayCommand } from "../../orders/players.ts";
import { groupBy } from "../../rules/group-by.ts";
import { commandIdOf, commandOf, MAIN_BODY } from "../../rules/turn/side-commands.ts";
import { isTroop } from "../../rules/unit/profile.ts";
import { SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { isBuilding, standing, type Unit } from "../../rules/unit/unit.ts";
import { badgesOf, strengthOf } from "../base/badges.ts";
import { FEW_ROWS } from "./drawn-rows.ts";
import type { Seat } from "./next-move.ts";

/** What each unit has still to do in this step, by its id. */
export type Tasks = ReadonlyMap<string, string>;

export interface RowView {
  id: string;
  [shown: string]: unknown;
}

export interface GroupView {
  id: string;
  command?: object;
  units: Unit[];
}

export interface ArmyView {
  side: string;
  groups: GroupView[];
  /** Asked only for the rows that are drawn. */
  rowOf(unit: Unit): RowView;
}

function isGone(unit: Unit): boolean {
  return !standing(unit) || unit.presence === "fled";
}

const rows = new Memo<Unit, RowView>();

function rowOf(combat: CombatDoc, unit: Unit, task?: string): RowView {
  const colour = commandOf(battleModelOf(combat), unit)?.colour;
  const art = profileModelOf(tokenOf(combat, unit.id)?.actor)?.art;
  // A click on the row of a unit that another leads brings up no orders.
  const isTheirs = !!task && !mayCommand(combat, unit);
  const shown = { colour, art, isTheirs };
  return rows.get(unit, [task, colour, art, isTheirs], () => ({
    ...unitRow(unit, task),
    ...shown,
  }));
}

function unitRow(unit: Unit, task?: string): RowView {
  const strength = strengthOf(unit);
  return {
    id: unit.id,
    name: unit.name,
    strength,
    inHits: !isTroop(unit.profile),
    share: Math.round((100 * strength.left) / strength.full),
    isGone: isGone(unit),
    // Every unit may deploy, and the prompt says so.
    task: task && task !== "deploy" ? t(`Task.${task}`) : undefined,
    badges: badgesOf(unit),
    triggers: unit.triggers.map(({ kind }) => t(`Trigger.${kind}`)),
  };
}

function namesOf(ids: readonly string[]): string {
  const names = ids.flatMap((id) => game.users!.get(id)?.name ?? []);
  return listed(names) || t("Tracker.gamemaster");
}

/** A side's units by command, the user's own first. A side with no commands has no headings. */
function groupsOf(
  combat: CombatDoc,
  side: SideId | null,
  army: Unit[],
  { owns }: Seat,
): GroupView[] {
  const seating = battleModelOf(combat);
  const commands = seating.commands.filter((it) => it.side === side);
  if (!side || !commands.length) return [{ id: MAIN_BODY, units: army }];
  return [{ id: MAIN_BODY, name: t("Commands.mainBody"), colour: undefined }, ...commands]
    .map((command) => ({ ...command, force: { side, command: command.id } }))
    .sort((a, b) => Number(owns(b.force)) - Number(owns(a.force)))
    .map(({ id, name, colour, force }) => ({
      id,
      command: {
        name: inOwnLanguage(name),
        colour,
        players: computerLeads(combat, force)
          ? t("Computer.name")
          : namesOf(leadersOf(seating, force)),
      },
      units: army.filter((unit) => commandIdOf(seating, unit) === id),
    }))
    .filter(({ units }) => units.length);
}

function sideHeading(combat: CombatDoc, side: SideId, units: Unit[]) {
  const { sides, players } = battleModelOf(combat);
  const troops = units.filter((unit) => !isBuilding(unit));
  return {
    name: sides[side].name,
    players: spanOf(combat, side) ? t("Computer.name") : namesOf(players[side]),
    total: {
      left: troops.reduce((sum, unit) => sum + (isGone(unit) ? 0 : standing(unit)), 0),
      full: troops.reduce((sum, unit) => sum + unit.profile.figures, 0),
    },
  };
}

const orders = new Memo<CombatDoc, SideId[]>();

/**
 * The user's own side comes first; of two, the one with something to do. A long list, in which
 * the user may have scrolled far, keeps its order until a side has finished or the step is over.
 */
function sidesInOrder(
  combat: CombatDoc,
  units: readonly Unit[],
  tasks: Tasks,
  { ownSides }: Seat,
): SideId[] {
  const { turn, step, done } = battleModelOf(combat);
  const hasWork = (side: SideId): boolean =>
    units.some((it) => it.side === side && tasks.has(it.id));
  const rank = (side: SideId): number => (ownSides.includes(side) ? 1 + Number(hasWork(side)) : 0);
  const from = [units.length > FEW_ROWS || tasks, turn, step, done.length, ...ownSides];
  return orders.get(combat, from, () => SIDE_IDS.toSorted((a, b) => rank(b) - rank(a)));
}

/** One list for each side, and one for buildings that nobody holds. */
export function armyViews(
  combat: CombatDoc,
  units: readonly Unit[],
  tasks: Tasks,
  seat: Seat,
): ArmyView[] {
  const bySide = groupBy(units, ({ side }) => side);
  return [...sidesInOrder(combat, units, tasks, seat), null].flatMap((side) => {
    const own = groupBy(bySide.get(side) ?? [], isGone);
    const army = [false, true].flatMap((gone) => own.get(gone) ?? []);
    if (!side && !army.length) return [];
    return {
      side: side ?? "none",
      ...(side ? sideHeading(combat, side, army) : { name: t("Tracker.buildings") }),
      groups: groupsOf(combat, side, army, seat),
      rowOf: (unit) => rowOf(combat, unit, tasks.get(unit.id)),
    };
  });
}
