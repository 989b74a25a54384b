import { MutableBoard } from "../../module/rules/battle/board.ts";
import { refusalOf, resolveOrder } from "../../module/rules/battle/resolve.ts";
import { newBattle, TURN_STEPS } from "../../module/rules/battle/state.ts";
import { along, heading } from "../../module/rules/geometry/point.ts";
import { frontCentre } from "../../module/rules/geometry/rect.ts";
import { BLANK_SPELL } from "../../module/rules/magic/spell.ts";
import { DEFAULT_RULES } from "../../module/rules/house-rules/house-rules.ts";
import { footprint } from "../../module/rules/unit/footprint.ts";
import { BLANK_LINE, BLANK_PROFILE, STRUCTURE_FACTS } from "../../module/rules/unit/profile.ts";
import { newUnit } from "../../module/rules/unit/unit.ts";

/** `command` is a number in a profile, and an id in a unit. */
function pick(options, blank) {
  const fits = ([key, value]) =>
    key === "command" ? typeof value === typeof blank.command : key in blank;
  return Object.fromEntries(Object.entries(options).filter(fits));
}

/**
 * Twelve Maztican regulars, four wide, on 1" bases: AD 6, AR 9, 1 Hit, ML 11, MV 12. `x` and `y`
 * are the middle of the front. An id's first letter is its side: "a" faces north, "b" south.
 * `options` may name any field of the roster line, the profile or the unit.
 */
export function troop(id, x, y, options = {}) {
  const { ml = 11, morale = "good", ...rest } = options;
  const line = { ...BLANK_LINE, ...pick(rest, BLANK_LINE), morale: ml };
  const profile = { ...BLANK_PROFILE, figures: 12, points: 1, ...pick(rest, BLANK_PROFILE), line };
  const side = id[0] === "a" || id[0] === "b" ? id[0] : null;
  const plain = newUnit({ id, name: id, profile, side, frontage: 4, morale });
  const unit = { ...plain, facing: side === "a" ? 180 : 0, ...pick(rest, plain) };
  return { ...unit, ...along({ x, y }, heading(unit.facing), -footprint(unit).depth / 2) };
}

export function hero(id, x, y, options = {}) {
  return troop(id, x, y, { kind: "hero", figures: 1, hits: 4, ...options });
}

export function knights(id, x, y, options = {}) {
  const eagle = options.knighthood === "eagle";
  const beast = eagle ? { move: 3, fly: 30 } : { move: 18 };
  const animal = { ...BLANK_LINE, attack: "10", armor: 8, morale: 14, ...beast };
  const order = { kind: "knight", knighthood: "jaguar", animal };
  return troop(id, x, y, { ...order, figures: 8, hits: 4, attack: "8", ml: 14, ...options });
}

export function building(id, x, y, structure, options = {}) {
  const base = { width: 3, depth: 3 };
  const { hits } = STRUCTURE_FACTS[structure];
  return troop(id, x, y, { kind: "building", figures: 1, structure, hits, base, ...options });
}

export const BOWS = {
  missile: "bow",
  missileAttack: "6",
  range: { short: 5, medium: 10, long: 15 },
};
export const ARQUEBUSES = {
  missile: "arquebus",
  missileAttack: "8",
  maztican: false,
  range: { short: 5, medium: 10, long: 20 },
};

function spell(id, fields) {
  return { ...BLANK_SPELL, id, name: id, ...fields };
}

export const SPELLS = {
  cone: spell("cone", { level: 5, shape: "cone", size: 6, width: 3 }),
  fireball: spell("fireball", { level: 3, size: 2, range: 12, fire: true }),
  bolt: spell("bolt", { level: 3, shape: "line", size: 8, width: 1 }),
  arrowflight: spell("arrowflight", {
    effect: "missileflight",
    tradition: "pluma",
    uses: 0,
    size: 0,
    perHit: 1,
    range: 3,
    duration: 2,
  }),
  water: spell("water", {
    effect: "swamp",
    tradition: "pluma",
    level: 3,
    uses: 2,
    size: 4,
    perHit: 1,
    range: 6,
    delay: 1,
  }),
  ambush: spell("ambush", { effect: "ambush", tradition: "hishna", size: 0, perHit: 1, range: 3 }),
  pestilence: spell("pestilence", {
    effect: "pestilence",
    tradition: "hishna",
    level: 3,
    size: 5,
    perHit: 1,
    range: 12,
  }),
};

function ring(left, top, right, bottom) {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

export function patch(terrain, ...box) {
  return { id: `${terrain}${box}`, name: "", terrain, rings: [ring(...box)] };
}

export function plague(...box) {
  const shapes = [{ type: "polygon", points: ring(...box) }];
  const lasting = { growth: 0, growthTurns: 0, until: null };
  return { id: `plague${box}`, name: "", kind: "pestilence", shapes, ...lasting };
}

export const SIDES = { a: { name: "A", home: "south" }, b: { name: "B", home: "north" } };

/** Gives the listed faces in order, and then 1, 2, 1, 2 …: misses, failed saves, passed checks. */
function scripted(faces) {
  const queue = faces.flat(Infinity);
  let filler = 0;
  return (count) => Array.from({ length: count }, () => queue.shift() ?? 1 + (filler++ % 2));
}

export function times(count, face) {
  return Array(count).fill(face);
}

export function ofType(events, type) {
  return events.filter((event) => event.type === type);
}

export function notices(events) {
  return ofType(events, "notice").map(({ notice }) => notice);
}

/** A rating's or a pool's modifiers, by reason. */
export function reasons(modifiers) {
  return Object.fromEntries(modifiers.map(({ reason, value }) => [reason, value]));
}

/** A battle on a table of 100" square, in turn 1, with side "a" moving first. */
export function warGame(step, units, options = {}) {
  const { ground = [], areas = [], rules = {}, ...more } = options;
  const setUp = { sides: SIDES, turnLimit: 12, firstShock: false, groundToHold: [] };
  const begun = step === "deployment" ? {} : { turn: 1, initiative: "a", first: "a" };
  const board = new MutableBoard({
    battle: { ...newBattle(setUp), step, ...begun, ...more },
    rules: { ...DEFAULT_RULES, ...rules },
    table: { x: 50, y: 50, facing: 0, width: 100, depth: 100 },
    ground,
    areas,
    units,
  });
  const run = (order, means) => {
    const outcome = resolveOrder(board, order, means);
    if (outcome.refusal) throw new Error(`Refused: ${outcome.refusal.reason}`);
    return outcome.events;
  };
  const game = {
    board,
    unit: (id) => board.unit(id),
    order: (order, ...faces) => run(order, { dice: scripted(faces) }),
    overrule: (order, ...faces) => run(order, { dice: scripted(faces), overrule: true }),
    refused: (order) => refusalOf(board, order)?.reason,
    close: (...faces) => game.order({ type: "closeStep" }, ...faces),
    /** Closes steps until one of this turn and step, or a later one, is open. */
    skipTo(turn, wanted) {
      const time = (at, name) => at * 10 + TURN_STEPS.indexOf(name);
      const events = [];
      while (
        !board.battle.result &&
        time(board.battle.turn, board.battle.step) < time(turn, wanted)
      ) {
        events.push(...game.close());
      }
      return events;
    },
    /** The middle of a unit's front, and its facing, to a hundredth. */
    front(id) {
      const { x, y } = frontCentre(footprint(board.unit(id)));
      return [x, y, board.unit(id).facing].map((value) => Math.round(value * 100) / 100);
    },
    /** The order that takes a unit's centre east and south by so many inches. */
    shift(id, east, south, extra = {}) {
      const { x, y } = board.unit(id);
      return { type: "move", unit: id, to: { x: x + east, y: y + south }, ...extra };
    },
  };
  return game;
}
