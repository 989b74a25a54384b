import type { RosterEntry } from "../rules/army/roster-entry.ts";
import {
  BLANK_PROFILE,
  impliedFields,
  PROFILE_FIELDS,
  profileFields,
} from "../rules/unit/profile.ts";
import { freshStatus } from "../rules/unit/status.ts";
import { invalidFields } from "../rules/unit/validity.ts";
import { isPicture } from "../spreadsheets/notation.ts";
import { ScenarioError } from "./scenario-error.ts";
import type { Scenario } from "./schema.ts";

/** One of a file's `troops`, with what its kind implies, as an actor of that kind would have it. */
export function ownEntry(troop: Scenario["troops"][string], key: string): RosterEntry {
  const stored = profileFields(troop.kind);
  const unused = Object.entries(BLANK_PROFILE).filter(
    ([field]) => field in PROFILE_FIELDS && !(field in stored),
  );
  const given = { ...troop, ...Object.fromEntries(unused) };
  const profile = { ...given, ...impliedFields(given) };
  const lacking = (["knighthood", "animal", "structure"] as const).find(
    (field) => field in stored && !profile[field],
  );
  if (lacking) throw new ScenarioError(`${key}.${lacking}`, "missing");
  const [invalid] = invalidFields(profile);
  if (invalid) throw new ScenarioError(`${key}.${invalid}`, "notAscending");
  const items = [...troop.spells, ...troop.abilities];
  if (items.some(({ name }) => !name.trim())) throw new ScenarioError(key, "unnamedItem");
  const pictures = [troop.art, troop.tokenArt, troop.animalArt, ...items.map(({ art }) => art)];
  const value = pictures.find((path) => path && !isPicture(path));
  if (value) throw new ScenarioError(key, "notPicture", { value });
  return { ...profile, name: troop.name.en, status: freshStatus(profile) };
}
