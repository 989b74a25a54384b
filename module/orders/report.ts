import type { BattleEvent } from "../rules/battle/events.ts";
import type { FreeOrder, Order } from "../rules/battle/orders.ts";
import type { Battle, Step } from "../rules/battle/state.ts";
import type { Point } from "../rules/geometry/point.ts";
import type { SideId } from "../rules/unit/record.ts";
import type { ValueChange } from "./queue/edits.ts";

export interface NamedUnit {
  /** As it was then; the card shows the document's present name while there is one. */
  name: string;
  uuid: string | null;
  side: SideId | null;
}

export interface Casting {
  /** The item's id. */
  spell: string;
  /** It takes effect in a later turn. Until then its place is not told. */
  delayed: boolean;
  points: readonly Point[];
}

/** What a GM did to a unit in battle, or to one of its spells, past the rules. */
export interface HandEdit {
  action: "update" | "create" | "delete" | "remove";
  /** The spell's name. */
  spell?: string;
  changes: ValueChange[];
}

/** The data of a battle's card: what one order brought about, as one audience may know it. */
export interface Report {
  cause: Order["type"] | FreeOrder["type"] | "start" | "result" | "edit";
  /** Who gave the order. */
  unit: string | null;
  side: SideId | null;
  /** The name of the command that gave it, where the whole side did not. */
  command?: string;
  /** When it was given; null out of battle. */
  at: { turn: number; step: Step } | null;
  events: BattleEvent[];
  /** By unit id. A unit that the audience may not know of is left out. */
  cast: Record<string, NamedUnit>;
  sides: Record<SideId, string>;
  secret: boolean;
  byComputer?: true;
  edit?: HandEdit;
  /** On the card that tells of a spell being cast. */
  casting?: Casting;
}

/** A public report that tells nothing yet. */
export function newReport(cause: Report["cause"], battle?: Battle): Report {
  const at = battle ? { turn: battle.turn, step: battle.step } : null;
  const sides = { a: battle?.sides.a.name ?? "", b: battle?.sides.b.name ?? "" };
  return { cause, unit: null, side: null, at, events: [], cast: {}, sides, secret: false };
}

export function unitsIn(event: BattleEvent): (string | null | undefined)[] {
  if (event.type === "overruled") return [event.refusal.unit, event.refusal.other];
  if (event.type === "attack") return [event.unit, event.target];
  if (event.type === "notice") return [event.unit, event.other];
  return "unit" in event ? [event.unit] : [];
}

const NOTABLE: readonly BattleEvent["type"][] = [
  "attack",
  "casualties",
  "check",
  "initiative",
  "result",
];

/** Moves, and other orders with no dice and no blood, share their step's card. */
export function isRoutine({ at, cause, events }: Report): boolean {
  if (!at || ["cast", "start", "edit"].includes(cause)) return false;
  return !events.some(({ type }) => NOTABLE.includes(type));
}
