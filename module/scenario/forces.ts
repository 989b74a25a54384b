import type { Language, LocalizedText } from "../content/catalogue.ts";
import { FACINGS } from "../rules/army/deployment.ts";
import type { AbilityEntry, RosterEntry, SpellEntry } from "../rules/army/roster-entry.ts";
import { isHero, type Profile } from "../rules/unit/profile.ts";
import { SIDE_IDS } from "../rules/unit/record.ts";
import { freshStatus, type Status } from "../rules/unit/status.ts";
import { isBuilding, newUnit, type Unit } from "../rules/unit/unit.ts";
import { draftOf, type Draft } from "../spreadsheets/draft.ts";
import { readHeader } from "../spreadsheets/header.ts";
import { sheetSource } from "../spreadsheets/read-source.ts";
import { pointOf } from "./outline.ts";
import { ownEntry } from "./own-troops.ts";
import { ScenarioError } from "./scenario-error.ts";
import type { Scenario, ScenarioUnit } from "./schema.ts";

export interface Troop {
  name: LocalizedText;
  /** `notes` has what a roster row says that the rules do not know. */
  profile: Profile & { notes?: string };
  status?: Status;
  /** For a troop that the file itself describes: all that its actor needs. */
  entry?: RosterEntry;
}

/** What a scenario can call by name: troops by key, and the spells and abilities of a roster row. */
export interface Compendium {
  troops: Record<string, Troop>;
  spells: readonly SpellEntry[];
  abilities: readonly AbilityEntry[];
}

interface Forces {
  /** In the file's order. */
  units: Unit[];
  /** Each unit's troop. */
  troops: Troop[];
  /** What was passed over or assumed in the roster rows. */
  warnings: ScenarioError[];
}

function troopOfEntry(entry: RosterEntry): Troop {
  const { name, status, athletics, art, tokenArt, animalArt, ...profile } = entry;
  const spells = profile.spells.map(({ art, notes, ...spell }, at) => {
    return { ...spell, id: spell.id || `spell${at + 1}` };
  });
  const abilities = profile.abilities.map(({ art, notes, ...ability }, at) => {
    return { ...ability, id: ability.id || `ability${at + 1}` };
  });
  return {
    name: { en: name, cn: name },
    profile: { ...profile, spells, abilities },
    status,
    entry,
  };
}

function rosterTroop(
  { roster, name, figures }: ScenarioUnit,
  key: string,
  { spells, abilities }: Compendium,
  warnings: ScenarioError[],
): Troop {
  const headings = Object.keys(roster!);
  const cells = Object.values(roster!).map((cell) => [cell].flat().join(", "));
  const { known } = readHeader(headings) ?? {};
  if (!known) throw new ScenarioError(key, "notUnit");
  // The unit's own keys fill the columns that its row leaves out.
  for (const [column, cell] of [
    ["name", name?.en],
    ["figures", figures],
  ] as const) {
    if (!cell || known.has(column)) continue;
    headings.push(column);
    cells.push(String(cell));
  }
  const source = sheetSource({ rows: [headings, cells] });
  const draftIn = (language: Language): Draft => draftOf(source, { language, spells, abilities });
  const en = draftIn("en");
  const errors = (list: "problems" | "warnings"): ScenarioError[] =>
    en[list].map(({ column, message }, at) => {
      const reason = { en: message, cn: draftIn("cn")[list][at].message };
      return new ScenarioError(column ? `${key}.${column}` : key, "roster", { reason });
    });
  if (!en.readings.length) throw errors("problems")[0] ?? new ScenarioError(key, "notUnit");
  warnings.push(...errors("warnings"));
  return troopOfEntry(en.readings[0].entry);
}

function troopOf(
  source: ScenarioUnit,
  key: string,
  compendium: Compendium,
  warnings: ScenarioError[],
): Troop {
  const { troop, roster } = source;
  if (!troop === !roster) throw new ScenarioError(key, "troopOrRoster");
  if (!troop) return rosterTroop(source, `${key}.roster`, compendium, warnings);
  if (Object.hasOwn(compendium.troops, troop)) return compendium.troops[troop];
  const choices = Object.keys(compendium.troops).join(", ");
  throw new ScenarioError(`${key}.troop`, "notChoice", { value: `"${troop}"`, choices });
}

/** A unit with no id takes its troop's key; the second of a kind is `hut2`, and so on. */
function idsOf({ units }: Scenario): string[] {
  const taken = new Set<string>();
  for (const [at, { id }] of units.entries()) {
    if (id && taken.has(id)) throw new ScenarioError(`units[${at}].id`, "takenId", { value: id });
    if (id) taken.add(id);
  }
  return units.map(({ id, troop }) => {
    if (id) return id;
    const stem = troop ?? "unit";
    let free = stem;
    // A scene's ids have 16 characters.
    for (let count = 2; taken.has(free); count++) free = `${stem.slice(0, 15)}${count}`;
    taken.add(free);
    return free;
  });
}

function unitOf(id: string, source: ScenarioUnit, troop: Troop, { sides }: Scenario): Unit {
  const { side = null, facing, name, figures, arrives } = source;
  const profile = { ...troop.profile, figures: figures ?? troop.profile.figures };
  const status = {
    ...((profile.figures === troop.profile.figures && troop.status) || freshStatus(profile)),
    ...source.status,
  };
  return newUnit({
    id,
    name: (name ?? troop.name).en,
    profile,
    ...pointOf(source.at),
    facing: ((facing ?? (side ? FACINGS[sides[side].home] : 0)) + 360) % 360,
    ...status,
    frontage: source.frontage ?? status.frontage,
    formation: source.formation ?? status.formation,
    form: source.form ?? status.form,
    side,
    command: source.command ?? "",
    lostBefore: status.lost,
    arrives,
    presence: arrives ? "reserve" : "present",
  });
}

function checkUnit(unit: Unit, key: string, { table, turnLimit }: Scenario): void {
  const { profile, x, y } = unit;
  const refuse = (...[field, ...rest]: ConstructorParameters<typeof ScenarioError>): never => {
    throw new ScenarioError(`${key}.${field}`, ...rest);
  };
  const atMost = (field: string, value: number, limit: number): void => {
    if (value > limit) refuse(field, "tooGreat", { value, limit });
  };
  if (!unit.side && !isBuilding(unit)) refuse("side", "missing");
  if (x < 0 || y < 0 || x > table.width || y > table.depth) refuse("at", "offTable", table);
  if (unit.form === "animal" && !profile.animal) refuse("form", "noAnimal");
  if (unit.arrives > turnLimit) refuse("arrives", "tooLate", { limit: turnLimit });
  if (isBuilding(unit) || isHero(profile)) atMost("figures", profile.figures, 1);
  atMost("frontage", unit.frontage, profile.figures);
  atMost("status.lost", unit.lost, profile.figures - 1);
  atMost("status.wounds", unit.wounds, profile.hits - 1);
}

export function forcesOf(scenario: Scenario, compendium: Compendium): Forces {
  const warnings: ScenarioError[] = [];
  const ids = idsOf(scenario);
  const own = Object.entries(scenario.troops).map(([key, troop]): [string, Troop] => [
    key,
    { ...troopOfEntry(ownEntry(troop, `troops.${key}`)), name: troop.name },
  ]);
  const known = { ...compendium, troops: { ...compendium.troops, ...Object.fromEntries(own) } };
  const troops: Troop[] = [];
  const units = scenario.units.map((source, at) => {
    const key = `units[${at}]`;
    troops.push(troopOf(source, key, known, warnings));
    const unit = unitOf(ids[at], source, troops[at], scenario);
    checkUnit(unit, key, scenario);
    return unit;
  });
  const empty = SIDE_IDS.find((side) => !units.some((it) => it.side === side && !isBuilding(it)));
  if (empty) throw new ScenarioError("units", "noTroops", { value: empty });
  return { units, troops, warnings };
}
