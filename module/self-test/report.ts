import { worldFormat } from "../data/migrations/format.ts";
import type { CheckResult } from "./check.ts";
import type { Run } from "./run.ts";

const WORDS = { passed: "pass", failed: "FAIL", skipped: "skip" };

export function tally(results: CheckResult[]): Record<CheckResult["outcome"], number> {
  const count = (outcome: string): number => results.filter((it) => it.outcome === outcome).length;
  return { passed: count("passed"), failed: count("failed"), skipped: count("skipped") };
}

function surroundings(): Record<string, string | number> {
  const modules = game.modules!.filter(({ active }) => active);
  const hasPrefix = location.pathname.lastIndexOf("/") > 0;
  return {
    System: `${game.system!.id} ${game.system!.version}, format ${worldFormat()}`,
    Foundry: `${game.version} (${game.release!.display})`,
    Modules: modules.map(({ id, version }) => `${id} ${version}`).join(", ") || "none",
    Browser: navigator.userAgent,
    PIXI: PIXI.VERSION,
    Language: game.i18n!.lang,
    Server: `${location.protocol.slice(0, -1)}, ${hasPrefix ? "a" : "no"} route prefix`,
    "Secure context": isSecureContext ? "yes" : "no",
    "Users connected": game.users!.filter(({ active }) => active).length,
  };
}

/** Markdown for a bug report. It names no user, world or address. */
export function reportOf({ results, logged }: Run): string {
  const { passed, failed, skipped } = tally(results);
  const line = ({ id, outcome, detail }: CheckResult): string =>
    `${WORDS[outcome]} ${id}${detail ? `: ${detail.replaceAll(location.origin, "")}` : ""}`;
  const lines = [
    `Self-test: ${passed} passed, ${failed} failed, ${skipped} skipped`,
    ...Object.entries(surroundings()).map(([name, value]) => `${name}: ${value}`),
    "",
    ...results.map(line),
    ...(logged.length ? ["", "Console:", ...logged] : []),
  ];
  return ["```text", ...lines, "```"].join("\n");
}
