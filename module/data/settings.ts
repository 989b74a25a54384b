import { SYSTEM_ID } from "../system.ts";

interface Settings {
  register(namespace: string, key: string, options: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

/** Foundry's types want each key declared, and an order can name any setting of ours. */
function settings(): Settings {
  return game.settings as unknown as Settings;
}

/** A setting that has no place in Foundry's settings window. It holds what `initial` is. */
export function registerSetting(
  key: string,
  scope: "world" | "user",
  initial: object | string | number | boolean,
  onChange?: () => void,
): void {
  const options = { scope, config: false, type: initial.constructor, default: initial, onChange };
  settings().register(SYSTEM_ID, key, options);
}

export function readSetting<Value>(key: string): Value {
  return settings().get(SYSTEM_ID, key) as Value;
}

export async function writeSetting(key: string, value: unknown): Promise<void> {
  await settings().set(SYSTEM_ID, key, value);
}
