import type { Profile } from "../../module/rules/unit/profile.ts";
import { installDataLayer } from "../../practice/data-layer.ts";

export type Data = Record<string, unknown>;

export interface Model {
  toObject(): Data;
  /** Of the actors that can stand on a battlefield. */
  profile?: Profile;
}

interface ModelClass {
  new (source: Data): Model;
  schema: { fields: Data };
}

// The models extend Foundry's classes as they load, and the tools are compiled without its types.
installDataLayer();
const MODELS_FILE = "../../module/data/models.ts";
const { MODELS } = await import(/* @vite-ignore */ MODELS_FILE);
const CLASSES: Record<string, ModelClass | undefined> = { ...MODELS.Actor, ...MODELS.Item };

function classOf(type: string): ModelClass {
  const model = CLASSES[type];
  if (!model) throw new Error(`unknown type "${type}"`);
  return model;
}

export function storedFields(type: string): string[] {
  return Object.keys(classOf(type).schema.fields);
}

function changesMade(given: unknown, stored: unknown, path: string): string[] {
  if (stored === undefined) return [`${path} is an unknown key`];
  if (given && stored && typeof given === "object" && typeof stored === "object") {
    return Object.entries(given).flatMap(([key, value]) =>
      changesMade(value, (stored as Data)[key], `${path}.${key}`),
    );
  }
  const [before, after] = [JSON.stringify(given), JSON.stringify(stored)];
  return before === after ? [] : [`${path} would be changed from ${before} to ${after}`];
}

/** Foundry drops unknown keys and clamps numbers in silence; here either is an error. */
export function checkedModel(type: string, system: Data): Model {
  const model = new (classOf(type))(structuredClone(system));
  const changes = changesMade(system, model.toObject(), "system");
  if (changes.length) throw new Error(changes.join("; "));
  return model;
}
