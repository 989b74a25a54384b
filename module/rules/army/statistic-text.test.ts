import { describe, expect, it } from "vitest";
import { convert } from "./conversion.ts";
import { routinesIn } from "./damage-text.ts";
import { hitDiceIn, moralesIn, movementIn, ratingsIn } from "./statistic-text.ts";

describe("statistics as they are printed", () => {
  it("army.conversion: the converter takes printed lines, and says which attacks it took", () => {
    const { line, working } = convert({
      armorClass: 3,
      hitDice: "4-6",
      thac0: 17,
      damage: "1-8 or 2-8/2-8",
      movement: "15, Fl 18 (D)",
      morale: "Champion (15-16)",
    });
    expect(line).toMatchObject({ attack: "10", move: 15, fly: 18, morale: 15 });
    expect(working[0]).toMatchObject({ values: { text: "2-8/2-8" }, result: 16 });
  });

  it.each([
    ["1-8 + 5 or by weapon (2-12 + 5) or 2-8/2-8", "1", [13, 17, 16]],
    ["1-4/1-4/1-2 (x3)", "5", [14]],
    ["1-6 (weapon)", "1", [6]],
    ["1–10 (or by weapon +6)", "", [10, 14]],
    ["By weapon type", "", [8]],
    ["by weapon (short sword +1)", "", [7]],
    ["1d4+4 (×2)/1d8+4*", "3", [28]],
    ["1-8¹", "", [8]],
    ["l-6/l—6", "", [12]],
    ["1-3/1-3/1-8 + special", "3 + special", [14]],
    ["1 + poison", "", [1]],
    ["1d10+1d6 (fire)", "", [16]],
    ["1d6-1", "", [5]],
    ["2 x 1d6, 1 x 1d10", "", [22]],
    ["2 claws (1d4), bite (1d8)", "", [16]],
    ["1-4 each", "8", [32]],
    ["1d8+2", "3/2", [15]],
    ["1-4/1-4/1-6 or 1-8", "3 or 2", [14, 16]],
    ["1d8/1d12", "1", [8, 12]],
    ["1d8 (1d12 vs. large)", "", [8]],
    ["1d8+1 (long sword +1)", "", [9]],
    ["1d8, long sword", "", [8]],
    ["1d6 (sword) or 1d6/1d6 (bow)", "1 or 2", [6, 12]],
    ["2 to 12", "", [12]],
    ["See below", "", [0]],
    ["Nil", "0", [0]],
    ["lots", "", []],
  ])("army.conversion: damage %s, with %s attacks, does %j at most", (line, rate, most) => {
    expect(routinesIn(line, rate).map((routine) => routine.most)).toEqual(most);
  });

  it.each([
    ["9 + 2", "9+2"],
    ["1–1", "1-1"],
    ["4-6", "4 5 6"],
    ["2+2 to 4+2", "2+2 3+2 4+2"],
    ["8, 12, or 16", "8 12 16"],
    ["8/12/16", "8 12 16"],
    ["½", "1/2"],
    ["1-4 hp", "1/2"],
    ["1/2 (1-4 hit points)", "1/2"],
    ["45-75 hp", "10"],
    ["12 + 1-2 hit points", "12+1"],
    ["14+1d4 hp", "14+1"],
    ["11 (50 hp)", "11"],
    ["6+6**", "6+6"],
    ["6d8 + 3", "6+3"],
    ["1d8 / 2", "1/2"],
    ["1d8-1", "1-1"],
    ["Varies", ""],
    ["400", ""],
  ])("army.conversion: Hit Dice %s allow %s", (line, dice) => {
    expect(hitDiceIn(line).join(" ")).toBe(dice);
  });

  it.each([
    ["7 (10)", [7, 10]],
    ["−2 (base)", [-2]],
    ["0/2/7", [0, 2, 7]],
    ["2 (chain mail +2, Dex 15)", [2]],
    ["6 [13]", [6]],
    ["4 HD: 17, 5-6 HD: 15", [17, 15]],
    ["17 (3+3 HD) or 15 (5+5 HD)", [17, 15]],
  ])("army.conversion: the ratings in %s are %j", (line, ratings) => {
    expect(ratingsIn(line)).toEqual(ratings);
  });

  it.each([
    ["Champion (15-16)", 15],
    ["Average (8 – 10)", 9],
    ["Unsteady", 6],
    ["Elite (14)", 14],
    ["Special", undefined],
  ])("army.conversion: morale %s is %s", (line, morale) => {
    expect(moralesIn(line)[0]).toBe(morale);
  });

  it.each([
    ["15, Fl 18 (D)", [15], 18, false],
    ["9 (12), Sw 6", [9, 12], undefined, true],
    ["3 Fl. 30 (MC: C)", [3], 30, false],
    ["Fl 24 (A)", [24], 24, false],
    ["6, Br 3, Jp 9", [6], undefined, false],
    ["9”/24”//6”", [9], 24, true],
    ["90’ (30’) / 180’ (60’) flying", [9], 18, false],
    ["12 (Fl 18)", [12], 18, false],
    ["9, F1 18 (E)", [9], 18, false],
    ["Sw 3, Jet 21", [3], undefined, true],
    ["Nil", [0], undefined, false],
    ["See below", [], undefined, false],
  ])("army.conversion: movement %s is %j, and %s in flight", (line, rates, flight, swims) => {
    expect(movementIn(line)).toEqual({ rates, flight, swims });
  });
});
