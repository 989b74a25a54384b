import * as v from "valibot";
import { expect, test } from "vitest";
import { BATTLE_FIELDS } from "../battle/state.ts";
import { SPELL_FIELDS } from "../magic/spell.ts";
import { PROFILE_FIELDS } from "../unit/profile.ts";
import { RECORD_FIELDS } from "../unit/record.ts";
import { STATUS_FIELDS } from "../unit/status.ts";
import { group } from "./field.ts";
import { schemaOf } from "./schema.ts";

test("every blank value is valid", () => {
  const all = { BATTLE_FIELDS, SPELL_FIELDS, PROFILE_FIELDS, RECORD_FIELDS, STATUS_FIELDS };
  for (const field of Object.values(all).map(group)) {
    expect(v.parse(schemaOf(field), field.blank)).toEqual(field.blank);
  }
});

test.each([
  [{ value: -999, turns: 5000 }, undefined],
  [{ value: 1000 }, "0.value"],
  [{ turns: 1.5 }, "0.turns"],
  [{ stat: "luck" }, "0.stat"],
  [{ colour: "red" }, "0.colour"],
])("a stored modifier with %o is at fault in %s", (change, path) => {
  const stored = [{ name: "Omen", stat: "armor", value: 1, ...change }];
  const { issues } = v.safeParse(schemaOf(STATUS_FIELDS.adjustments), stored);
  expect(issues && v.getDotPath(issues[0])).toBe(path);
});
