import { expect, test } from "vitest";
import { DataModel } from "./data-model.ts";
import { ArrayField, NumberField, SchemaField, SetField, StringField } from "./fields.ts";

class Troop extends DataModel {
  static override defineSchema() {
    return {
      figures: new NumberField({
        required: true,
        nullable: false,
        integer: true,
        min: 1,
        initial: 12,
      }),
      weapon: new StringField({ required: true, choices: ["maca", "sling"], initial: "maca" }),
      range: new SchemaField({
        short: new NumberField({ required: true }),
        long: new NumberField(),
      }),
      dice: new ArrayField(new NumberField()),
      traits: new SetField(new StringField()),
    };
  }

  static override validateJoint({ weapon, figures }: Record<string, unknown>): void {
    if (weapon === "sling" && figures === 1) throw new Error("One slinger is no unit.");
  }
}

test("cleaning casts, rounds, clamps, fills in and drops unknown keys", () => {
  const troop = new Troop({ figures: "0.2", "range.long": "15", traits: new Set([" a "]), x: 1 });
  expect(troop.toObject()).toEqual({
    figures: 1,
    weapon: "maca",
    range: { short: null, long: 15 },
    dice: [],
    traits: ["a"],
  });
  expect(troop).toHaveProperty("traits", new Set(["a"]));
});

test("an update merges objects, replaces arrays and returns only what changed", () => {
  const troop = new Troop({ range: { short: 5, long: 15 }, dice: [6, 8] });
  const changed = troop.updateSource({ figures: 12, "range.short": 6, "dice.0": 10 });
  expect(changed).toEqual({ range: { short: 6 }, dice: [10] });
  expect(troop.toObject()).toMatchObject({ range: { short: 6, long: 15 }, dice: [10] });
});

test.each([
  [{ weapon: "laser" }, "weapon: laser is not a valid choice"],
  [{ figures: 3, "range.short": "far" }, "range.short: must be a finite number"],
  [{ figures: 1, weapon: "sling" }, "One slinger"],
])("an invalid update, %j, changes nothing", (changes, message) => {
  const troop = new Troop();
  expect(() => troop.updateSource(changes)).toThrow(message);
  expect(troop.toObject()).toEqual(new Troop().toObject());
});
