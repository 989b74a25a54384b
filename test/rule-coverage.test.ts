import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULE_ORIGINS } from "../module/rules/rule-ids.ts";

test("each rule id starts the title of a test", () => {
  const source = readdirSync("module", { recursive: true })
    .filter((path) => path.endsWith(".test.ts"))
    .map((path) => readFileSync(`module/${path}`, "utf8"))
    .join("\n");
  const tested = new Set(
    [...source.matchAll(/\b(?:test|it)\(\s*["'`]([\w.-]+):/g)].map(([, id]) => id),
  );
  expect(Object.keys(RULE_ORIGINS).filter((id) => !tested.has(id))).toEqual([]);
});
