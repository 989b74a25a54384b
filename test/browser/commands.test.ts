import { expect, test } from "vitest";
import { stageBattle, unitNamed, type UnitPlan } from "./support/battle.ts";
import { commandUnit, dragUnit, playUntil, untilDone } from "./support/clicks.ts";
import { openTable, scriptDice } from "./support/index.ts";

const BOWS = { missile: "bow", missileAttack: "6", range: { short: 5, medium: 10, long: 15 } };

function troops(name: string, x: number, system: object = {}, status: object = {}): UnitPlan {
  const all = { figures: 4, ...system, status: { frontage: 4, ...status } };
  return { name, side: "a", x, y: 20, system: all };
}

test("rally, hold, fire at will, a change of form, a pass-by, landing and battering are each a click away", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const eagles = { hits: 4, knighthood: "eagle", animal: { fly: 24, attack: "8" } };
  const hut = { structure: "hut", hits: 12, base: { width: 3, depth: 3 } };
  await stageBattle(table, gm, {
    at: { step: "firstMove" },
    units: [
      troops("Shaken", 6, {}, { morale: "shaken" }),
      troops("Bows", 12, { line: BOWS }),
      troops("Raiders", 18),
      { name: "Hut", side: null, x: 18, y: 18, type: "building", system: hut },
      { ...troops("Eagles", 28, eagles, { form: "animal", altitude: "low" }), type: "knight" },
      { ...troops("Perchers", 34, eagles, { form: "animal", altitude: "low" }), type: "knight" },
      { ...troops("Jaguars", 40, { hits: 4 }), type: "knight" },
      { ...troops("Foes", 28), side: "b", y: 14 },
    ],
  });
  const player = await table.join("player");
  const unit = (name: string) => unitNamed(player, name);

  await scriptDice(gm, { d10: [1, 1] });
  await commandUnit(player, "Shaken", "rally");
  expect((await unit("Shaken")).morale).toBe("good");
  await commandUnit(player, "Bows", "fireAtWill");
  await commandUnit(player, "Bows", "hold");
  expect(await unit("Bows")).toMatchObject({ firesAtWill: true, thisTurn: { halted: true } });
  await commandUnit(player, "Jaguars", "changeForm");
  expect((await unit("Jaguars")).form).toBe("animal");
  await commandUnit(player, "Perchers", "descend");
  expect((await unit("Perchers")).altitude).toBe("landed");

  // flying.rules: four figures at half dice roll two, and each side's dice all miss.
  await untilDone(player, () => dragUnit(player, "Eagles", { x: 28, y: 14 }));
  await scriptDice(gm, { d8: [1, 1], d6: [1, 1] });
  await commandUnit(player, "Eagles", "passBy", { at: ["Foes"] });
  await player.locator("#chat .mz-card", { hasText: /Eagles\s+→\s+Foes[^]*2d8/ }).waitFor();

  // building.hits: four dice showing 4 are four hits, with no saves.
  await playUntil(gm, 1, "melee");
  await scriptDice(gm, { d6: [4, 4, 4, 4] });
  await commandUnit(player, "Raiders", "batter", { at: ["Hut"] });
  expect((await unit("Hut")).wounds).toBe(4);
});
