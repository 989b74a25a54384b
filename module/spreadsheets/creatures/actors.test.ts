import { describe, expect, it } from "vitest";
import { readRoster } from "../read-roster.ts";
import { actorsIn } from "./actors.ts";

const item = (type, name, system = {}) => ({ type, name, system });
const claws = (name, damage, max, pattern) =>
  item("weapon", name, { damage, pattern, melee: true, counter: { max } });

const BEAST = {
  name: "Crag Beast",
  type: "monster",
  data: {
    hp: { hd: "6d8 + 3" },
    ac: { value: 4 },
    thac0: { value: 13 },
    movement: { base: 120, value: "240' Flying" },
    details: { morale: "9", alignment: "Chaotic" },
  },
  items: [
    claws("Talon", "1d6", 2, "green"),
    claws("Bite", "1d10", 1, "green"),
    claws("Tail", "2d6", 1, "red"),
    item("weapon", "Spines", { damage: "1d8", missile: true, melee: false }),
  ],
};

const read = (actor) => readRoster(new File([JSON.stringify(actor, null, 2)], "actor.json"));

describe("actors of other systems", () => {
  it("an OSE monster uses the weapons of one colour together", async () => {
    const { units, warnings } = await read(BEAST);
    const line = { armor: 7, move: 12, fly: 24, morale: 15, missile: "other" };
    expect(units).toMatchObject([{ name: "Crag Beast", hits: 4, traits: ["chaotic"], line }]);
    expect(warnings[0].message).toContain("took 1d6 (Talon) x2/1d10 (Bite) from");
  });

  it("an OSE character's AC comes from what it wears, and its damage from what it holds", () => {
    const character = {
      name: "Brenna",
      type: "character",
      system: {
        hp: { hd: "1d8" },
        ac: { value: 0 },
        thac0: { value: 17 },
        movement: { base: 90 },
        details: { class: "Fighter", level: 5 },
        scores: { str: { value: 16 }, dex: { value: 13 }, cha: { value: 15 } },
      },
      items: [
        item("armor", "Chain", { equipped: true, type: "heavy", ac: { value: 5 } }),
        item("armor", "Plate", { equipped: false, type: "heavy", ac: { value: 3 } }),
        item("armor", "Shield", { equipped: true, type: "shield", ac: { value: 1 } }),
        item("weapon", "Sword", { equipped: true, melee: true, damage: "1d8" }),
        item("weapon", "Pole-arm", { melee: true, damage: "1d10" }),
      ],
    };
    expect(actorsIn(JSON.stringify(character))[0].printed).toMatchObject({
      armorClass: "3",
      thac0: "15",
      damage: "1d8+2 (Sword)",
      class: "Fighter",
      level: "5",
    });
  });

  it("ARS monsters and characters are read from one list", async () => {
    const attributes = { ac: { value: 5 }, thaco: { value: 17 } };
    const system = {
      attributes,
      hitdice: "4+1",
      damage: "1-10",
      movement: "9",
      morale: "Steady (11-12)",
    };
    const items = [item("class", "Cleric", { advancement: [{}, {}, {}, {}, {}, {}] })];
    const { units } = await read([
      { name: "Lurker", type: "npc", system },
      { name: "Odo", type: "character", system: { attributes }, items },
    ]);
    expect(units).toMatchObject([
      { kind: "unit", hits: 3, line: { armor: 7, move: 9, morale: 11 } },
      { kind: "hero", calling: "cleric", hits: 4, line: { armor: 7, move: 12 } },
    ]);
  });

  it.each([
    ['{"name":"Imp","system":{},"_stats":{"systemId":"dnd5e"}}', "otherSystem", "dnd5e"],
    ['{"name":"A map","walls":[]}', "notActor", "ARS"],
    ['{"name":"Imp","sys', "brokenJson", "cut short"],
  ])("%s gets a message that names the cause", async (text, cause, words) => {
    const { problems } = await readRoster(text);
    expect(problems).toMatchObject([{ cause, message: expect.stringContaining(words) }]);
  });
});
