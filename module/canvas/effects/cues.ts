import { spellsOf } from "../../rules/ability/breath.ts";
import type { Board } from "../../rules/battle/board.ts";
import type { BattleEvent, Notice } from "../../rules/battle/events.ts";
import { distance } from "../../rules/geometry/point.ts";
import type { Shape } from "../../rules/geometry/shape.ts";
import { isCastOnUnit } from "../../rules/magic/spell-area.ts";
import { effectOf, type Spell } from "../../rules/magic/spell.ts";
import { isBuilding, isPresent, type Unit } from "../../rules/unit/unit.ts";

/** One order as one viewer knows it: its events, and the battle on either side of it. */
export interface Happening {
  events: readonly BattleEvent[];
  before: Board;
  after: Board;
  /** False for a unit that is kept from the viewer past the rules, as a hidden token is. */
  sees?: (unit: Unit) => boolean;
}

export type Verdict =
  "springs" | "holds" | "fallsBack" | "shaken" | "routs" | "rallies" | "balks" | "destroyed";

/** Something to show on the map. A unit is as it stood when that happened. */
export type Cue =
  | { type: "volley" | "clash"; unit: Unit; target: Unit }
  | { type: "spell"; spell: Spell; caster?: Unit; targets: Unit[]; shapes: readonly Shape[] }
  | { type: "change" | "burst"; unit: Unit }
  | { type: "result"; unit: Unit; fallen: number; wounds: number; verdict?: Verdict };

const VERDICTS: Partial<Record<Notice["notice"], Verdict>> = {
  springs: "springs",
  shaken: "shaken",
  routs: "routs",
  rallies: "rallies",
  ralliesFromRout: "rallies",
  balks: "balks",
  destroyed: "destroyed",
  slain: "destroyed",
  trapped: "destroyed",
  collapses: "destroyed",
};

/** Of several verdicts on a unit, the last in this list is told. */
const GRAVITY: (Verdict | undefined)[] = [
  undefined,
  "springs",
  "holds",
  "rallies",
  "balks",
  "fallsBack",
  "shaken",
  "routs",
  "destroyed",
];

const CHANGES: Notice["notice"][] = ["human", "jaguar", "eagle", "springs"];
const BURSTS: Notice["notice"][] = ["burst", "catchesFire", "collapses"];
const TOUCHES: Notice["notice"][] = ["given", "givenOnce", "givenForGood", "enchanted", "healed"];

function verdictOf(event: BattleEvent): Verdict | undefined {
  if (event.type === "notice") return VERDICTS[event.notice];
  if (event.type === "move") return event.how === "fallBack" ? "fallsBack" : undefined;
  return event.type === "check" && event.purpose === "morale" && event.passed ? "holds" : undefined;
}

function spellNamed(caster: Unit | undefined, name: unknown): Spell | undefined {
  const spell = caster && spellsOf(caster.profile).find((spell) => spell.name === name);
  return spell && !effectOf(spell).hides ? spell : undefined;
}

function touchedBy(spell: Spell, events: readonly BattleEvent[]): string[] {
  const ids = events.flatMap((event) => {
    if (event.type === "attack") return event.kind === "spell" ? event.target : [];
    return (event.type === "notice" && TOUCHES.includes(event.notice) && event.unit) || [];
  });
  // A spell that only frightens or rallies is known by the check that it ends with.
  const check = isCastOnUnit(spell) && events.findLast((event) => event.type === "check");
  return !ids.length && check ? [check.unit] : [...new Set(ids)];
}

/** The units and the ground that a dispelled spell has left. */
function freedBy({ events, before, after }: Happening): { ids: string[]; shapes: Shape[] } {
  const ended = events.find(
    (it): it is Notice => it.type === "notice" && it.notice === "dispelled",
  );
  if (!ended) return { ids: [], shapes: [] };
  const isEnded = ({ name }: { name?: string }): boolean => name === ended.values?.spell;
  const count = (unit?: Unit): number =>
    unit ? [...unit.grants, ...unit.enchanted].filter(isEnded).length : 0;
  const units = before.units().filter((unit) => count(unit) > count(after.find(unit.id)));
  const areas = before.areas.filter(({ id }) => !after.areas.some((area) => area.id === id));
  return {
    ids: units.map(({ id }) => id),
    shapes: areas.filter(isEnded).flatMap(({ shapes }) => shapes),
  };
}

/** What the map shows of an order. ambush.conceal: nothing of a unit that the boards leave out. */
export function cuesOf({ events, before, after, sees = () => true }: Happening): Cue[] {
  const moved = new Map<string, Unit>();
  const find = (id?: string | null): Unit | undefined => {
    const known = id ? [moved.get(id), before.find(id), after.find(id)] : [];
    const unit = known.find((it) => it && isPresent(it));
    return unit && sees(unit) ? unit : undefined;
  };
  const cues: Cue[] = [];
  const results = new Map<string, Cue & { type: "result" }>();
  const resultOf = (unit: Unit): Cue & { type: "result" } => {
    if (!results.has(unit.id)) results.set(unit.id, { type: "result", unit, fallen: 0, wounds: 0 });
    return results.get(unit.id)!;
  };
  const areas = after.areas.filter(({ id }) => !before.areas.some((old) => old.id === id));
  let isCast = false;

  for (const event of events) {
    const unit = "unit" in event ? find(event.unit) : undefined;
    if (!unit) continue;
    const verdict = verdictOf(event);
    if (verdict && GRAVITY.indexOf(verdict) > GRAVITY.indexOf(resultOf(unit).verdict)) {
      resultOf(unit).verdict = verdict;
    }
    if (event.type === "move") moved.set(unit.id, { ...unit, ...event.to });
    if (event.type === "casualties" && (event.fallen || event.hits)) {
      resultOf(unit).fallen += event.fallen;
      resultOf(unit).wounds += event.hits;
    }
    if (event.type === "attack" && event.kind !== "spell" && find(event.target)) {
      const type = event.kind === "missile" ? "volley" : "clash";
      cues.push({ type, unit, target: find(event.target)! });
    }
    if (event.type !== "notice") continue;
    if (CHANGES.includes(event.notice)) cues.push({ type: "change", unit });
    if (BURSTS.includes(event.notice)) cues.push({ type: "burst", unit });
    if (event.notice === "chargeStrikes" && find(event.other)) {
      cues.push({ type: "clash", unit, target: find(event.other)! });
    }
    const spell =
      ["casts", "breathes"].includes(event.notice) && spellNamed(unit, event.values?.spell);
    if (!spell) continue;
    isCast = true;
    const freed = freedBy({ events, before, after });
    const targets = [...touchedBy(spell, events), ...freed.ids].flatMap((id) => find(id) ?? []);
    const shapes = areas[0]?.shapes ?? freed.shapes;
    cues.push({ type: "spell", spell, caster: unit, targets, shapes });
  }
  // A spell that was prepared in an earlier turn is known only by its area.
  for (const { caster, name, shapes } of isCast ? [] : areas) {
    const spell = spellNamed(after.find(caster ?? ""), name);
    if (spell) cues.push({ type: "spell", spell, caster: find(caster), targets: [], shapes });
  }
  return [...cues, ...results.values()];
}

/** A unit that a volley or a spell drove from its place, or off the table. */
export interface Recoil {
  from: Unit;
  to: Unit;
  isGone: boolean;
}

/** Not after a clash, where the winners may be following up into that place. */
export function recoilsOf(cues: readonly Cue[], { before, after }: Happening): Recoil[] {
  const types = cues.map(({ type }) => type);
  if (types.includes("clash") || !(types.includes("volley") || types.includes("spell"))) return [];
  return cues.flatMap((cue) => {
    const from = cue.type === "result" && before.find(cue.unit.id);
    if (!from || !isPresent(from) || isBuilding(from) || distance(from, cue.unit)) return [];
    const now = after.find(from.id);
    const [to, isGone] = [now ?? from, !now || !isPresent(now)];
    const isDriven = GRAVITY.indexOf(cue.verdict) >= GRAVITY.indexOf("fallsBack");
    return isDriven && (isGone || distance(from, to)) ? { from, to, isGone } : [];
  });
}
