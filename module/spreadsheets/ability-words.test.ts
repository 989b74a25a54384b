import { expect, test } from "vitest";
import { compendium } from "../../tools/content/bundled.ts";
import { newEffect } from "../rules/ability/effect.ts";
import { readRoster } from "./read-roster.ts";
import { writeRoster } from "./write-roster.ts";

const known = compendium().abilities;
const abilities = known.slice(0, known.length / 2);

async function read(cell, heading = "Traits") {
  const text = `Name\tFigures\tAD\tAR\tHits\tML\tMV\t${heading}\nBeasts\t6\t8\t7\t3\t12\t9\t${cell}`;
  const { units, problems } = await readRoster(text, { abilities });
  expect(problems).toEqual([]);
  return units[0];
}

const names = (unit) => unit.abilities.map(({ name }) => name);

test.each([
  ["Regenerates", ["Regeneration"], ""],
  ["poison, POISONOUS", ["Poison"], ""],
  ["Fav Terrain: rough", ["Favored terrain: rough"], ""],
  ["Fav. terrain: Woods, swamp", ["Favored terrain: forest", "Favored terrain: swamp"], ""],
  ["再生、毒", ["Regeneration", "Poison"], ""],
  ["Causes fear and regenerates", ["Horror", "Regeneration"], ""],
  ["Immune to fear, poison, swims", ["Fearless", "Immune to poison", "Crosses deep water"], ""],
  ["Vulnerable to fire, poison", [], "Vulnerable to fire, poison"],
  ["+2 or better weapon to hit", ["Hurt only by magic"], ""],
  ["Regenerates 3 hp a round", ["Regeneration"], "Regenerates 3 hp a round"],
  ["Hit only by magic, awe", ["Hurt only by magic", "Awe"], ""],
  ["Sings badly; venom", ["Poison"], "Sings badly"],
])("a Traits cell of %j gives %j", async (cell, expected, notes) => {
  const unit = await read(cell);
  expect([names(unit), unit.notes]).toEqual([expected, notes]);
});

test("traits stand beside abilities, Notes name them too, and they have a price", async () => {
  expect((await read("Chaotic, poison")).traits).toEqual(["chaotic"]);
  const noted = await read("Regenerates; from the hills", "Special");
  expect([names(noted), noted.notes]).toEqual([["Regeneration"], "Regenerates; from the hills"]);
  expect((await read("Hit only by magic")).points / (await read("")).points).toBeCloseTo(2, 0);
});

test("an export keeps every ability whole, and takes words typed into its Traits", async () => {
  const effects = [newEffect({ when: { light: "night", against: "Orc, Elf" }, value: -1.5 })];
  const own = { ...abilities[0], name: "Omen", effects, notes: "A\nB", art: "" };
  const unit = { ...(await read("Chaotic")), abilities: [...abilities, own] };
  expect((await readRoster(await writeRoster([unit], "csv"))).units).toEqual([unit]);

  const file = await writeRoster([{ ...unit, abilities: [own] }], "tsv");
  const edited = (await file.text()).replace("Chaotic", "Chaotic, poison, sings");
  const [again] = (await readRoster(edited, { abilities })).units;
  expect([names(again), again.traits, again.notes]).toEqual([
    ["Omen", "Poison"],
    ["chaotic"],
    "sings",
  ]);
});
