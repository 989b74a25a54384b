const MOST_LINES = 30;
const LONGEST_LINE = 300;

interface ConsoleWatch {
  /** Each error and warning so far, once for a check. Foundry tells of a deprecation by a warning. */
  lines: Set<string>;
  stop(): void;
}

export function watchConsole(currentCheck: () => string): ConsoleWatch {
  const lines = new Set<string>();
  const note = (level: string, parts: unknown[]): void => {
    // A report is made public, and the server's address is not ours to tell.
    const text = parts.map(String).join(" ").replaceAll(location.origin, "").replace(/\s+/g, " ");
    if (lines.size < MOST_LINES) {
      lines.add(`${level} in ${currentCheck()}: ${text.slice(0, LONGEST_LINE)}`);
    }
  };

  const { error, warn } = console;
  for (const [level, write] of [
    ["error", error],
    ["warn", warn],
  ] as const) {
    console[level] = (...parts: unknown[]): void => {
      note(level, parts);
      write(...parts);
    };
  }
  const watching = new AbortController();
  const { signal } = watching;
  addEventListener("error", ({ message }) => note("error", [message]), { signal });
  addEventListener("unhandledrejection", ({ reason }) => note("error", [reason]), { signal });

  return {
    lines,
    stop(): void {
      Object.assign(console, { error, warn });
      watching.abort();
    },
  };
}
