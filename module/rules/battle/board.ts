import { fearRangeOf } from "../ability/ability.ts";
import { rect, type Rect } from "../geometry/rect.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import { changed } from "../unit/changed.ts";
import { footprint } from "../unit/footprint.ts";
import { isHero } from "../unit/profile.ts";
import type { SideId, StepLog, TurnLog } from "../unit/record.ts";
import { isPresent, type Unit } from "../unit/unit.ts";
import { Circles } from "./circles.ts";
import { ROLE_TESTS, type Role } from "./roles.ts";
import type { Area, Battle, BattleState, Change, Changes, Ground, UnitChange } from "./state.ts";

type Writers = "put" | "update" | "logTurn" | "logStep" | "updateBattle" | "takeChanges";

/** What has been planned for each unit, the latest first, in this step and among these areas. */
interface Plans extends Pick<Battle, "turn" | "step">, Pick<BattleState, "areas"> {
  byUnit: Map<Unit, { key: unknown; plan: unknown }[]>;
}

const PLANS_KEPT = 16;

/** A board as its readers get it. To try an order out, `fork` it. */
export type Board = Readonly<Omit<MutableBoard, Writers>>;

/**
 * A battle's state, arranged for the rules' questions. It never alters the state that it was
 * given: it swaps in new values, and remembers the old ones until `takeChanges`.
 */
export class MutableBoard {
  battle: Battle;
  areas: readonly Area[];
  readonly rules: HouseRules;
  readonly table: Rect;
  readonly ground: readonly Ground[];
  /** Where `isAwaited` starts its search. It saves time, and changes no answer. */
  readonly lastBusy: Record<SideId, number>;
  /** No unit spreads awe or horror further than this. It too changes no answer. */
  fearRange: number = 0;

  #units: Unit[] = [];
  /** Round each of `#units`. */
  readonly #circles = new Circles();
  /** Shared with forks, so it is copied before a unit is added. */
  #places = new Map<string, number>();
  /** The places in `#units` of those in each role. Shared with forks, so never changed in place. */
  #roles: ReadonlyMap<Role, readonly number[]> = new Map();
  readonly #unitChanges = new Map<string, UnitChange>();
  #plans: Plans | undefined;
  #battleBefore: Battle;
  #areasBefore: readonly Area[];

  /** Given an `earlier` board of the battle, it indexes only the units that differ from that one's. */
  constructor(state: BattleState, earlier?: Board) {
    this.lastBusy = earlier?.lastBusy ?? { a: 0, b: 0 };
    this.battle = this.#battleBefore = state.battle;
    this.areas = this.#areasBefore = state.areas;
    this.rules = state.rules;
    this.table = rect(state.table, state.table);
    this.ground = state.ground;
    if (earlier && #units in earlier && earlier.#hasPlacesFor(state)) this.#copyIndex(earlier);
    state.units.forEach((unit, place) => unit === this.#units[place] || this.#store(unit));
  }

  #hasPlacesFor({ rules, units }: BattleState): boolean {
    const own = this.#units;
    const isAlike = rules === this.rules && units.length === own.length;
    return isAlike && units.every((unit, at) => unit === own[at] || unit.id === own[at].id);
  }

  #copyIndex(board: MutableBoard): void {
    this.fearRange = board.fearRange;
    this.#units = board.#units.slice();
    this.#circles.copy(board.#circles);
    this.#places = board.#places;
    this.#roles = board.#roles;
  }

  /** A copy to change freely. It shares the units, and all that is cached against them. */
  fork(): MutableBoard {
    const { battle, rules, table, ground, areas } = this;
    const fork = new MutableBoard({ battle, rules, table, ground, areas, units: [] }, this);
    fork.#copyIndex(this);
    return fork;
  }

  state(): BattleState {
    const { battle, rules, ground, areas } = this;
    const { x, y, facing, width, depth } = this.table;
    const table = { x, y, facing, width, depth };
    return { battle, rules, table, ground, areas, units: [...this.#units] };
  }

  /** Every unit, on the table or not. The list is live: a loop over it meets each as it then is. */
  units(): readonly Unit[] {
    return this.#units;
  }

  find(id: string): Unit | undefined {
    const place = this.#places.get(id);
    return place === undefined ? undefined : this.#units[place];
  }

  unit(id: string): Unit {
    const unit = this.find(id);
    if (!unit) throw new Error(`The battle has no unit ${id}`);
    return unit;
  }

  /** The present units that may be within `inches` of a rectangle; some will be further. */
  near(box: Rect, inches: number): Unit[] {
    return this.#circles.within(box, box.radius + inches + 0.01, this.#units);
  }

  /** Those in a role, on the table or not, in the order of `units`. */
  all(role: Role): Unit[] {
    return this.#roles.get(role)?.map((place) => this.#units[place]) ?? [];
  }

  /** The step, the player and then the order each ask for one plan, so it is kept under a key. */
  planned<Plan>(unit: Unit, key: unknown, make: () => Plan): Plan {
    if (this.find(unit.id) !== unit) return make();
    const { areas } = this;
    const { turn, step } = this.battle;
    if (this.#plans?.step !== step || this.#plans.turn !== turn || this.#plans.areas !== areas) {
      this.#plans = { turn, step, areas, byUnit: new Map() };
    }
    const { byUnit } = this.#plans;
    const kept = byUnit.get(unit) ?? [];
    const known = kept.find((it) => it.key === key);
    if (known) return known.plan as Plan;
    const plan = make();
    if (kept.unshift({ key, plan }) > PLANS_KEPT) kept.pop();
    byUnit.set(unit, kept);
    return plan;
  }

  put(unit: Unit, copyOf?: string): Unit {
    const change = this.#unitChanges.get(unit.id);
    if (change) change.after = unit;
    else {
      const before = this.find(unit.id) ?? null;
      if (!before) this.#places = new Map(this.#places);
      this.#unitChanges.set(unit.id, { before, after: unit, ...(copyOf && { copyOf }) });
    }
    this.#store(unit);
    return unit;
  }

  update(id: string, change: Partial<Unit>): Unit {
    return this.put(changed(this.unit(id), change));
  }

  logTurn(id: string, entry: Partial<TurnLog>): Unit {
    const plans = this.#plans;
    const unit = this.update(id, { thisTurn: { ...this.unit(id).thisTurn, ...entry } });
    // What one unit logs changes no other's plans, unless it sets their pace, as a hero can.
    if (!isHero(unit.profile)) this.#plans = plans;
    return unit;
  }

  logStep(id: string, entry: Partial<StepLog>): Unit {
    return this.update(id, { thisStep: { ...this.unit(id).thisStep, ...entry } });
  }

  updateBattle(change: Partial<Battle>): void {
    this.battle = { ...this.battle, ...change };
  }

  takeChanges(): Changes {
    const { battle, areas } = this;
    const changes = {
      battle: battle === this.#battleBefore ? null : { before: this.#battleBefore, after: battle },
      units: [...this.#unitChanges.values()],
      areas: areas === this.#areasBefore ? [] : areaChanges(this.#areasBefore, areas),
    };
    this.#battleBefore = battle;
    this.#areasBefore = areas;
    this.#unitChanges.clear();
    return changes;
  }

  #store(unit: Unit): void {
    let place = this.#places.get(unit.id);
    if (place === undefined) this.#places.set(unit.id, (place = this.#units.length));
    const before = this.#units[place] as Unit | undefined;
    for (const { role, fits } of ROLE_TESTS) {
      if (fits(unit) === (!!before && fits(before))) continue;
      const places = this.#roles.get(role);
      const others = places?.filter((other) => other !== place) ?? [];
      const next = fits(unit) ? [...others, place].sort((a, b) => a - b) : others;
      this.#roles = new Map(this.#roles).set(role, next);
    }
    this.#units[place] = unit;
    this.#plans = undefined;
    this.fearRange = Math.max(this.fearRange, fearRangeOf(this.rules, unit));
    this.#circles.set(place, unit, isPresent(unit) ? footprint(unit).radius : NaN);
  }
}

function areaChanges(before: readonly Area[], after: readonly Area[]): Change<Area>[] {
  const ids = new Set([...before, ...after].map(({ id }) => id));
  const find = (areas: readonly Area[], id: string): Area | null =>
    areas.find((area) => area.id === id) ?? null;
  return [...ids]
    .map((id) => ({ before: find(before, id), after: find(after, id) }))
    .filter((change) => change.before !== change.after);
}
