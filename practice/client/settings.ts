import { DataField } from "./data/data-field.ts";
import { DataModel } from "./data/data-model.ts";
import { classOf } from "./documents/document.ts";
import { game } from "./globals.ts";
import type { Data } from "./utils.ts";

export interface SettingConfig extends Data {
  id: string;
  namespace: string;
  key: string;
  scope: "world" | "client" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  requiresReload?: boolean;
  onChange?(value: unknown, options: Data, userId: string): unknown;
}

export interface SettingMenu extends Data {
  namespace: string;
  key: string;
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(force: boolean): unknown };
}

function cast(type: unknown, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  if (type instanceof DataField) return type.initialize(type.clean(value), {});
  if (type === String || type === Number || type === Boolean) return (type as typeof String)(value);
  const isModel = typeof type === "function" && type.prototype instanceof DataModel;
  return isModel ? new (type as typeof DataModel)(value) : value;
}

function frozen(value: unknown): unknown {
  if (typeof value === "object" && value) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** World and user settings are Setting documents; client settings are kept by the browser. */
export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, SettingMenu>();
  readonly #parsed = new Map<string, { text: string; value: unknown }>();

  register(namespace: string, key: string, config: Data): void {
    const id = `${namespace}.${key}`;
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : undefined;
    this.settings.set(id, { scope: "client", default: initial, ...config, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, menu: Data): void {
    const id = `${namespace}.${key}`;
    this.menus.set(id, { ...menu, namespace, key: id } as SettingMenu);
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(`${namespace}.${key}`);
    const json =
      config.scope === "client" ? localStorage.getItem(config.id) : this.#stored(config)?.value;
    const text = (json ?? JSON.stringify(config.default ?? null)) as string;
    // Foundry gives every reader the same object, so a change to it would show to them all.
    if (this.#parsed.get(config.id)?.text !== text) {
      this.#parsed.set(config.id, { text, value: frozen(JSON.parse(text)) });
    }
    return cast(config.type, this.#parsed.get(config.id)!.value);
  }

  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    const config = this.#config(`${namespace}.${key}`);
    const { id, type, scope } = config;
    const cleaned = type instanceof DataField ? type.clean(given) : cast(type, given);
    if (type instanceof DataField) type.check(cleaned);
    const value = JSON.stringify(cleaned ?? config.default ?? null);

    if (scope === "client") {
      localStorage.setItem(id, value);
      this.announce(id, options, game.userId);
    } else {
      if (!game.ready) throw new Error("A world setting cannot be set before the game is ready.");
      const stored = this.#stored(config);
      const user = scope === "user" ? game.userId : null;
      if (stored) await classOf("Setting").updateDocuments([{ _id: stored._id, value }], options);
      else await classOf("Setting").create({ key: id, value, user }, options);
    }
    return this.get(namespace, key);
  }

  announce(id: string, options: Data, userId: string): void {
    const config = this.settings.get(id);
    config?.onChange?.(this.get(config.namespace, config.key), options, userId);
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting.`);
    return config;
  }

  #stored({ id, scope }: SettingConfig): Data | undefined {
    const user = scope === "user" ? game.userId : null;
    return game.connection.world.Setting.find((s) => s.key === id && (s.user ?? null) === user);
  }
}
