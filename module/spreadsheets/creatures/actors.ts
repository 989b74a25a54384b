import { STATISTIC_LIMITS } from "../../rules/army/statistics.ts";
import { clueTo, scan } from "../clues.ts";
import { RosterError } from "../problem.ts";
import type { Creature, Printed } from "./creature.ts";

/** Whatever a stranger's file holds at a path, or nothing. Older exports have `data` for `system`. */
function at(source: unknown, path: string): unknown {
  return path.split(".").reduce((value, key) => {
    const record = (value ?? {}) as Record<string, unknown>;
    return key === "system" ? (record.system ?? record.data) : record[key];
  }, source);
}

function text(source: unknown, path: string): string {
  const value = at(source, path);
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

function number(source: unknown, path: string): number {
  return Number(text(source, path)) || 0;
}

function itemsOf(actor: unknown, type: string): unknown[] {
  const items = at(actor, "items");
  return Array.isArray(items) ? items.filter((item) => at(item, "type") === type) : [];
}

const signed = (bonus: number): string => (bonus ? `${bonus > 0 ? "+" : ""}${bonus}` : "");

/** A weapon as a damage line would have it: "1d6 (Talon) x2". */
function attackOf(item: unknown, dice: string, times = 1): string {
  const name = text(item, "name").replace(/[()[\]]/g, "");
  return `${dice} (${name})${times > 1 ? ` x${times}` : ""}`;
}

/** Old-School Essentials' bonus for a score from 3 to 18. A new sheet's 0 is no score. */
function oseBonus(actor: unknown, ability: string): number {
  const score = number(actor, `system.scores.${ability}.value`);
  return score && [4, 6, 9, 13, 16, 18].filter((from) => score >= from).length - 3;
}

const OSE_UNARMORED = 9;

function oseArmor(actor: unknown): number {
  const worn = itemsOf(actor, "armor").filter((item) => at(item, "system.equipped"));
  const values = (isShield: boolean): number[] =>
    worn
      .filter((item) => (at(item, "system.type") === "shield") === isShield)
      .map((item) => number(item, "system.ac.value"));
  const bonuses = Math.max(0, ...values(true)) + oseBonus(actor, "dex");
  return Math.min(OSE_UNARMORED, ...values(false)) - bonuses - number(actor, "system.ac.mod");
}

/** A monster uses the weapons of one colour together. Those of no colour are alternatives. */
function oseAttacks(actor: unknown, isCharacter: boolean): Printed {
  const owned = itemsOf(actor, "weapon").filter((item) => /\d/.test(text(item, "system.damage")));
  const routines = (isMissile: boolean): string => {
    const fit = owned.filter((item) =>
      isMissile
        ? at(item, "system.missile")
        : at(item, "system.melee") || !at(item, "system.missile"),
    );
    const held = fit.filter((item) => isCharacter && at(item, "system.equipped"));
    const bonus = isCharacter && !isMissile ? signed(oseBonus(actor, "str")) : "";
    const colours = new Map<unknown, string[]>();
    for (const item of held.length ? held : fit) {
      const colour = text(item, "system.pattern");
      const key = isCharacter || !colour || colour === "transparent" ? item : colour;
      const times = isCharacter ? 1 : number(item, "system.counter.max");
      const attack = attackOf(item, text(item, "system.damage") + bonus, times);
      colours.set(key, [...(colours.get(key) ?? []), attack]);
    }
    return [...colours.values()].map((attacks) => attacks.join("/")).join(" or ");
  };
  return {
    damage: routines(false) || (isCharacter ? "by weapon" : "Nil"),
    missile: routines(true),
  };
}

function ose(actor: unknown, isCharacter: boolean): Printed {
  const pace = `${number(actor, "system.movement.base")}'`;
  const other = text(actor, "system.movement.value").replace(/^(\d+) /, "$1' ");
  const isMode = /fly|glid|swim/i.test(other);
  const strength = isCharacter ? oseBonus(actor, "str") : 0;
  const thac0 = number(actor, "system.thac0.value");
  return {
    armorClass: isCharacter
      ? String(oseArmor(actor))
      : String(Math.min(STATISTIC_LIMITS.armorClass.max, number(actor, "system.ac.value"))),
    hitDice: text(actor, "system.hp.hd"),
    thac0: thac0 ? String(thac0 - strength) : "",
    movement: isMode ? `${pace}${/\d/.test(other) ? "," : ""} ${other}` : pace,
    morale: text(actor, "system.details.morale"),
    attacks: itemsOf(actor, "ability")
      .map((item) => text(item, "name"))
      // A heading such as "Horsemen" tells of a part of the band, and not of this actor.
      .filter((name) => !clueTo("cavalry", scan(name).clues))
      .join("; "),
    ...oseAttacks(actor, isCharacter),
    ...(isCharacter && {
      class: text(actor, "system.details.class") || "fighter",
      level: text(actor, "system.details.level"),
      charisma: text(actor, "system.scores.cha.value"),
    }),
  };
}

function ars(actor: unknown, isCharacter: boolean): Printed {
  const classes = itemsOf(actor, "class");
  const levelOf = (item: unknown): number =>
    Object.keys(at(item, "system.advancement") ?? {}).length || 1;
  const weapons = itemsOf(actor, "weapon").map((item) => {
    const dice = text(item, "system.damage.normal");
    return attackOf(item, /\d/.test(dice) ? dice : "by weapon");
  });
  return {
    armorClass: text(actor, "system.attributes.ac.value"),
    thac0: text(actor, "system.attributes.thaco.value"),
    hitDice: text(actor, "system.hitdice"),
    damage:
      text(actor, "system.damage") || weapons.join(" or ") || (isCharacter ? "by weapon" : ""),
    rate: text(actor, "system.numberAttacks"),
    movement:
      text(actor, "system.movement") ||
      text(actor, "system.attributes.movement.value") ||
      (isCharacter ? "12" : ""),
    morale: text(actor, "system.morale"),
    size: text(actor, "system.sizenote"),
    attacks: text(actor, "system.specialAttacks"),
    defenses: text(actor, "system.specialDefenses"),
    ...((isCharacter || classes.length > 0) && {
      class: classes.map((item) => text(item, "name")).join("/") || "fighter",
      level: classes.map(levelOf).join("/") || "1",
      charisma: text(actor, "system.abilities.cha.value"),
    }),
  };
}

/** Each system's ids, and a field that tells its actors where a file names no system. */
const SYSTEMS = [
  { ids: /^(?:ars|osric)$/, field: "system.attributes.thaco", read: ars },
  { ids: /^ose(?:-dev)?$/, field: "system.thac0.bba", read: ose },
  { ids: /^ose(?:-dev)?$/, field: "system.hp.hd", read: ose },
];

const SYSTEM_PATHS = [
  "_stats.exportSource.systemId",
  "flags.exportSource.system",
  "_stats.systemId",
];

function creatureOf(actor: unknown, index: number): Creature {
  const id = SYSTEM_PATHS.map((path) => text(actor, path)).find(Boolean);
  const system = SYSTEMS.find(({ ids, field }) => (!id || ids.test(id)) && at(actor, field));
  if (!system) {
    const isOther = id && !SYSTEMS.some(({ ids }) => ids.test(id));
    throw isOther ? new RosterError("otherSystem", { value: id }) : new RosterError("notActor");
  }
  const isCharacter = at(actor, "type") === "character";
  const alignment = text(actor, "system.details.alignment") || text(actor, "system.alignment");
  const printed = { name: text(actor, "name"), alignment, ...system.read(actor, isCharacter) };
  return { row: index + 1, printed, isCharacter };
}

/** The actors of Foundry's Export Data: one, a list, or several files' text one after another. */
export function actorsIn(json: string): Creature[] {
  let parsed: unknown[];
  try {
    parsed = JSON.parse(`[${json.replace(/\}\s*\n\{/g, "},{")}]`) as unknown[];
  } catch (error) {
    throw new RosterError("brokenJson", { value: (error as Error).message });
  }
  return parsed.flat().map(creatureOf);
}
