import { expect, test } from "vitest";
import { BLANK_PROFILE } from "./profile.ts";
import { newUnit } from "./unit.ts";

test("changed.ts is generated from the fields of a unit", async () => {
  const keys = Object.keys(newUnit({ id: "", name: "", profile: BLANK_PROFILE }));
  await expect(`// Generated from the declared fields by: npx vitest run -u module/rules/unit/changed
import type { Unit } from "./unit.ts";

/** A unit with some fields changed. With a spread in its place, planning a move takes twice as long. */
export function changed(unit: Unit, change?: Partial<Unit>): Unit {
  const copy: Unit = {
${keys.map((key) => `    ${key}: unit.${key},`).join("\n")}
  };
  return change ? Object.assign(copy, change) : copy;
}
`).toMatchFileSnapshot("changed.ts");
});
