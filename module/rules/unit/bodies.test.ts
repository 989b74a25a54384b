import { expect, test } from "vitest";
import { troop } from "../../../test/support/war-game.ts";
import { bodyOf } from "./bodies.ts";

test.each([
  ["Troll", {}, "troll"],
  ["Giant, Hill", {}, "giant"],
  ["Giant Ants", {}, "insect"],
  ["Dragon, Red", {}, "dragon"],
  ["Dwarven axemen", { weapon: "polearm" }, "dwarf"],
  ["Lizard Man", {}, "lizardMan"],
  ["War Canoes", { weapon: "spear" }, "boat"],
  ["丘陵巨人", {}, "giant"],
  ["Red Fists", { people: "Orcs" }, "orc"],
  ["Jaguar Guard", {}, "warrior"],
  ["Eagles of Nexal", { weapon: "maca" }, "warrior"],
  ["Jaguar Paw", { kind: "hero", calling: "hishnashaper" }, "warrior"],
  ["Giant-slayers", { maztican: false }, "soldier"],
  ["Grue", { weapon: "natural", hits: 4 }, "beast"],
  ["Troll", { body: "tree" }, "tree"],
])("%s %j is drawn as: %s", (name, options, body) => {
  expect(bodyOf(name, troop("a", 0, 0, options).profile)).toBe(body);
});
