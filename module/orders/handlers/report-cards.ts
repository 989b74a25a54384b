import { t } from "../../i18n.ts";
import type { BattleEvent } from "../../rules/battle/events.ts";
import type { Board } from "../../rules/battle/board.ts";
import type { Order } from "../../rules/battle/orders.ts";
import { unitSeenBy } from "../../rules/battle/view.ts";
import { commandIdOf } from "../../rules/turn/side-commands.ts";
import { commandsAwaited } from "../../rules/turn/to-do.ts";
import { SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { boardOf } from "../read-battle.ts";
import { battleModelOf, sceneOf } from "../battles.ts";
import { facesComputer } from "../computer/seats.ts";
import { forceName } from "../phrase-text.ts";
import { playsFor } from "../players.ts";
import type { Card, RolledDice } from "../queue/cards.ts";
import {
  isRoutine,
  newReport,
  unitsIn,
  type HandEdit,
  type NamedUnit,
  type Report,
} from "../report.ts";

const D10 = 10;

function diceIn(event: BattleEvent): RolledDice[] {
  if (event.type === "check") return [{ faces: D10, results: event.rolls }];
  if (event.type === "initiative") {
    return [{ faces: D10, results: event.rolls.flatMap(({ a, b }) => [a, b]) }];
  }
  if (event.type !== "attack") return [];
  const attack = event.pools.flatMap(({ rolls }) => rolls);
  const saves = { faces: D10, results: event.saves.map(({ roll }) => roll) };
  return [...attack.map(({ faces, roll }) => ({ faces, results: [roll] })), saves];
}

function castingIn(
  order: Order & { type: "cast" },
  told: readonly BattleEvent[],
): Pick<Report, "casting"> {
  const tells = (notice: string): boolean =>
    told.some((it) => it.type === "notice" && it.notice === notice);
  const delayed = tells("prepares");
  if (!delayed && !tells("casts")) return {};
  return { casting: { spell: order.spell, delayed, points: delayed ? [] : (order.points ?? []) } };
}

export function reportCard(report: Report, speaker: string): Card {
  const { at, cast, events } = report;
  const when = [at?.turn && t("Card.turn", { turn: at.turn }), at && t(`Step.${at.step}`)];
  const names = Object.values(cast).map(({ name }) => name);
  const summary = [...when, ...names].filter(Boolean).join(" · ");
  return { kind: "battle", data: report, speaker, summary, dice: events.flatMap(diceIn) };
}

/** What a card tells of. */
type Given = Order | { type: "edit"; unit: string } | { type: "result" | "endStep" };

/**
 * ambush.conceal: if a secret order was its force's last business in the step, the order by which
 * the rest are to think that the force finished.
 */
function disguiseOf(before: Board, after: Board, unit: Unit): Order | undefined {
  const { turn, step, commands } = before.battle;
  const [side, command] = [unit.side!, commandIdOf(before.battle, unit)];
  const isAwaited = (board: Board): boolean => commandsAwaited(board, side).includes(command);
  const isOpen = after.battle.turn === turn && after.battle.step === step;
  if (!isAwaited(before) || (isOpen && isAwaited(after))) return undefined;
  return { type: "endStep", side, ...(commands.some((it) => it.side === side) && { command }) };
}

/** The public card of an order, one for each side's secrets, and the result. */
export function battleCards(
  combat: CombatDoc,
  order: Order | { type: "edit"; unit: string },
  events: readonly BattleEvent[],
  after: Board,
  byComputer?: boolean,
): Card[] {
  const before = boardOf(combat);
  const scene = sceneOf(combat);
  const { turn, step } = before.battle;
  const unit = "unit" in order ? order.unit : null;

  const isKnown = (id: string, audience: SideId | null): boolean =>
    [before.find(id), after.find(id)].some((it) => it && unitSeenBy(it, audience));

  const cardFor = (audience: SideId | null, told: BattleEvent[], given: Given): Card => {
    const unit = "unit" in given ? given.unit : null;
    const command =
      "command" in given && given.command !== undefined && forceName(before.battle, given);
    const cast: Record<string, NamedUnit> = {};
    // A public card must not tell whose order it was, when only its consequences are public.
    for (const id of [...told.flatMap(unitsIn), ...(told.length ? [] : [unit])]) {
      const known = id ? after.find(id) : undefined;
      if (!known || !isKnown(known.id, audience)) continue;
      cast[known.id] = { name: known.name, uuid: `${scene.uuid}.Token.${id}`, side: known.side };
    }
    const report: Report = {
      ...newReport(given.type, before.battle),
      unit: unit && unit in cast ? unit : null,
      side: "side" in given ? given.side : null,
      ...(command && { command }),
      events: told,
      cast,
      secret: audience !== null,
      ...(byComputer && { byComputer }),
      ...(given.type === "cast" && castingIn(given, told)),
    };
    const card = reportCard(report, scene.name);
    if (audience) card.whisper = confidantsOf(combat, audience, Object.keys(cast));
    if (isRoutine(report)) card.shared = [combat.id, turn, step, ...(card.whisper ?? [])].join();
    return card;
  };

  const results = events.filter(({ type }) => type === "result");
  const silent = !events.length;
  const concealed = unit && !isKnown(unit, null) ? after.find(unit) : undefined;
  const keeper = (order.type === "cast" ? events[0].secret : concealed?.side) ?? null;
  // A GM's tab posts the whispers, and would show them to a GM who plays against the computer.
  const confided = SIDE_IDS.filter(
    (side) => !game.users!.some((user) => user.active && facesComputer(combat, side, user)),
  );
  const cards = [null, ...confided].flatMap((audience) => {
    const told = events.filter((it) => it.type !== "result" && (it.secret ?? null) === audience);
    const hearsSilence = silent && audience === keeper;
    if (!keeper || audience === keeper) {
      return told.length || hearsSilence ? [cardFor(audience, told, order)] : [];
    }
    const disguise = audience ? undefined : disguiseOf(before, after, after.unit(unit!));
    return told.length || disguise
      ? [cardFor(audience, told, disguise ?? { type: "endStep" })]
      : [];
  });
  return results.length ? [...cards, cardFor(null, results, { type: "result" })] : cards;
}

/** Like any order's, it is whispered if the unit is concealed. */
export function handEditCards(combat: CombatDoc, unit: string, edit: HandEdit): Card[] {
  const cards = battleCards(combat, { type: "edit", unit }, [], boardOf(combat));
  return cards.map((card) => ({ ...card, data: { ...(card.data as Report), edit } }));
}

/** The GMs, a side's players, and whoever else commands all of these units. */
function confidantsOf(combat: CombatDoc, side: SideId, unitIds: string[]): string[] {
  const { players } = battleModelOf(combat);
  const units = unitIds.flatMap((id) => boardOf(combat).find(id) ?? []);
  const confidants = game.users!.filter(
    (user) =>
      user.isGM ||
      players[side].includes(user.id!) ||
      (units.length > 0 && units.every((it) => it.side === side && playsFor(combat, it, user))),
  );
  return confidants.map(({ id }) => id!);
}
