import { notInBothVersions } from "./strict.ts";

export { Collection } from "./collection.ts";
export { Color } from "./color.ts";

export type Data = Record<string, unknown>;

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#x27;",
};

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function randomID(length = 16): string {
  const pick = (): string => ID_CHARACTERS[Math.floor(Math.random() * ID_CHARACTERS.length)];
  return Array.from({ length }, pick).join("");
}

/** Copies arrays and plain objects; like Foundry's, it shares instances of classes. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlainObject(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

export function duplicate<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function getProperty(object: object, path: string): unknown {
  if (path in object) return (object as Data)[path];
  let value: unknown = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

function checked(key: string): string {
  if (key.startsWith("-=") || key.startsWith("==")) notInBothVersions(`the key "${key}"`);
  if (["__proto__", "constructor", "prototype"].includes(key)) {
    throw new Error(`"${key}" cannot be a key.`);
  }
  return key;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".").map(checked);
  const last = keys.pop()!;
  const target = keys.reduce((parent, key) => (parent[key] ??= {}) as Data, object as Data);
  const changed = !(last in target) || target[last] !== value;
  target[last] = value;
  return changed;
}

/** Turns dotted keys into nested objects, at every depth and inside arrays too. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlainObject(value)) return value;
  const expanded: Data = {};
  for (const key of Object.keys(value)) {
    const inner = expandObject(value[key]);
    if (key.includes(".")) setProperty(expanded, key, inner);
    else expanded[checked(key)] = inner;
  }
  return expanded as T;
}

export function flattenObject(object: Data): Data {
  const entries = Object.entries(object).flatMap(([key, value]): [string, unknown][] =>
    isPlainObject(value) && !isEmpty(value)
      ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
      : [[key, value]],
  );
  return Object.fromEntries(entries);
}

export interface MergeOptions {
  inplace?: boolean;
  insertKeys?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
}

export function mergeObject<T extends object>(
  original: T,
  other: object = {},
  { inplace = true, insertKeys = true, overwrite = true, recursive = true }: MergeOptions = {},
): T {
  const target = (inplace ? original : deepClone(original)) as Data;
  for (const [key, value] of Object.entries(expandObject(other))) {
    const present = target[key];
    if (recursive && isPlainObject(present) && isPlainObject(value)) {
      mergeObject(present, value, { overwrite });
    } else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target as T;
}

export function objectsEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((entry, index) => objectsEqual(entry, b[index]));
  }
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => objectsEqual(a[key], b[key]));
}

/** The part of `other` that differs from `original`. */
export function diffObject(original: Data, other: Data): Data {
  const difference: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const present = original[key];
    if (isPlainObject(present) && isPlainObject(value)) {
      const inner = diffObject(present, value);
      if (!isEmpty(inner)) difference[key] = inner;
    } else if (!objectsEqual(present, value)) difference[key] = value;
  }
  return difference;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

export function escapeHTML(text: string): string {
  return String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

export function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type }));
  link.download = filename;
  link.click();
}
