type Listener = (...args: never[]) => unknown;

interface Registration {
  id: number;
  listener: Listener;
  once: boolean;
}

const registrations = new Map<string, Registration[]>();
let lastId = 0;

function register(hook: string, listener: Listener, once: boolean): number {
  const id = ++lastId;
  registrations.set(hook, [...(registrations.get(hook) ?? []), { id, listener, once }]);
  return id;
}

/** As in Foundry, a listener that throws is logged and the others still run. */
function run(hook: string, { id, listener, once }: Registration, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  try {
    return listener(...(args as never[]));
  } catch (error) {
    console.error(`Error in a listener of the hook "${hook}"`, error);
    return undefined;
  }
}

export const Hooks = {
  on: (hook: string, listener: Listener): number => register(hook, listener, false),

  once: (hook: string, listener: Listener): number => register(hook, listener, true),

  off(hook: string, which: number | Listener): void {
    const kept = registrations
      .get(hook)
      ?.filter(({ id, listener }) => id !== which && listener !== which);
    registrations.set(hook, kept ?? []);
  },

  /** Stops, and answers false, at the first listener that returns false. */
  call(hook: string, ...args: unknown[]): boolean {
    return (registrations.get(hook) ?? []).every((entry) => run(hook, entry, args) !== false);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of registrations.get(hook) ?? []) run(hook, entry, args);
    return true;
  },
};
