import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { compendium } from "../../../tools/content/bundled.ts";
import { draftOf } from "../draft.ts";
import { readRoster } from "../read-roster.ts";
import { readSource } from "../read-source.ts";

const fixture = (name) => readFileSync(`test/fixtures/stat-blocks/${name}.txt`, "utf8");

/** Each creature as its name, AR, Hits, ML and MV. AR is 5 + AC ÷ 2, rounded down. */
async function linesOf(text) {
  const { units, problems } = await readRoster(text);
  expect(problems).toEqual([]);
  return units.map(
    ({ name, hits, line }) => `${name}: ${line.armor} ${hits} ${line.morale} ${line.move}`,
  );
}

const LURKER = "Lurker: 7 3 12 9";
const LINES = [
  ["Armor Class", "5", "7"],
  ["Movement", "9, Sw 6", "12"],
  ["Hit Dice", "4 + 1", "1-1"],
  ["THAC0", "17", "20"],
  ["Damage/Attack", "1-10 or by weapon", "1-6"],
  ["Morale", "Steady (12)", "Average (10)"],
];
const listed = (line) => LINES.map(line).join("\n");
const ONE = listed(([label, value]) => `${label}: ${value}`);

describe("stat blocks", () => {
  it("a monster book's page gives one creature, and says which attack it took", async () => {
    const { units, warnings } = await readRoster(fixture("stat-block"));
    expect(units).toMatchObject([
      {
        name: "Cliff Brute",
        traits: ["chaotic"],
        maztican: false,
        base: { width: 1.5 },
        line: { armor: 6, move: 15, fly: 18, morale: 15 },
      },
    ]);
    expect(warnings.map(({ message }) => message).join()).toContain("took by weapon (2-12 + 5)");
  });

  it("columns give a creature each, and the GM can choose other Hit Dice", async () => {
    const text = fixture("stat-block-columns");
    expect(await linesOf(text)).toEqual(["Bog Raider: 8 1 9 9", "Bog Chief: 7 3 13 6"]);
    const source = await readSource(text);
    expect(draftOf(source).readings[1].guesses.hitDice).toMatchObject({
      value: "4",
      choices: ["4", "5", "6"],
    });
    const corrections = new Map([[1, { hitDice: "6" }]]);
    expect(draftOf(source, { corrections }).readings[1].entry.hits).toBe(4);
  });

  it.each([
    ["plain", `Lurker\n${ONE}`],
    ["capitals and Windows lines", `Lurker\n\n${ONE.toUpperCase()}`.replaceAll("\n", "\r\n")],
    ["no colons", `Lurker\n${listed(([label, value]) => `${label}\t${value}`)}`],
    ["neither colons nor tabs", `Lurker\n${listed(([label, value]) => `${label} ${value}`)}`],
    ["two to a line", `Lurker\n${ONE.replace(/(.*)\n(.*\n?)/g, "$1    $2")}`],
    [
      "a table of THAC0s",
      `Lurker\n${ONE.replace("17", "3-4 HD: 17\n5-6 HD: 15").replace(": 5", ": Overall 5, underside 7")}`,
    ],
    ["scores by their initials", "Lurker: AC 5; MV 9; HD 4+1; Dmg 1d10; S 17, D 14, C 15; ML 12"],
    ["values below", `Lurker\n${listed(([label, value]) => `${label}:\n${value}`)}`],
    ["double spacing", `Lurker\n\n${listed(([label, value]) => `${label}:\n\n${value}\n`)}`],
    ["labels first", `Lurker\n${listed(([it]) => `${it}:`)}\n${listed(([, it]) => it)}`],
    ["Markdown", `## Lurker\n${listed(([label, value]) => `- **${label}:** ${value}`)}`],
    ["a Markdown table", `| | Lurker |\n|---|---|\n${listed(([a, b]) => `| ${a} | ${b} |`)}`],
    ["CSV", `,Lurker\n${listed(([label, value]) => `${label}:,"${value}"`)}`],
    ["a wrapped line", `Lurker\n${ONE.replace("or by", "or\nby")}`],
    [
      "prose after",
      `Lurker\n${ONE}\n\nIt hides. Leaders have AC 2 and 8 Hit Dice.\nCombat: It bites.`,
    ],
    [
      "running",
      "Lurker: AC 5; MV 9, Sw 6; HD 4+1; hp 20; THAC0 17; #AT 1; Dmg 1d10; ML 12; XP 270.",
    ],
    [
      "running, wrapped",
      "Lurker: Int Low; AL N; AC 5; MV 9,\nSw 6; HD 4+1; THAC0\n17; Dmg 1d10; ML steady (12)",
    ],
    ["running, with commas", "Lurker (AC 5, MV 9”, HD 4+1, hp 20, #AT 1, D 1-10, ML 12)"],
    ["a table's row", "Monster\tAC\tMV\tHD\tTHAC0\tDmg\tML\nLurker\t5\t9\t4+1\t17\t1d10\t12"],
    ["a CSV's row", "Name,AC,MV,HD,THAC0,Dmg,ML\nLurker,5,9,4+1,17,1d10,12"],
  ])("a block is read with %s", async (_, text) => {
    expect(await linesOf(text)).toEqual([LURKER]);
  });

  it.each([
    ["tabs", `\tLurker\tImp\n${listed((cells) => cells.join("\t"))}`],
    [
      "spaces",
      `${" ".repeat(20)}Lurker    Imp\n${listed((cells) => cells.map((it) => it.padEnd(20)).join(""))}`,
    ],
    [
      "single spaces",
      `Lurker Imp\n${listed(([label, ...values]) => `${label}: ${values.join(" ")}`)}`,
    ],
    [
      "one after another",
      `Lurker\n${ONE}\nImp\n${listed(([label, , value]) => `${label}: ${value}`)}`,
    ],
    [
      "running",
      "Lurker: AC 5; MV 9; HD 4+1; Dmg 1d10; ML 12\nImp: AC 7; MV 12; HD 1-1; Dmg 1d6; ML 10",
    ],
  ])("two creatures are read with %s", async (_, text) => {
    expect(await linesOf(text)).toEqual([LURKER, "Imp: 8 1 10 12"]);
  });

  it("an adventure's page gives its troops, their numbers, and its characters", async () => {
    const { units, problems } = await readRoster(`12. Guardroom
      In this hall wait six orcs (AC 6; MV 9; HD 1; hp 4 each; THAC0 19; #AT 1; Dmg 1d8 (sword)
      or 1d6 (bow); ML 11). They shout for help.

Guards (10): AC 5; MV 9; F1; hp 6; THAC0 20; Dmg 1-6 (spear); ML 12; AL LN.

Ysolde, hf M9: AC 4; MV 12; hp 24; THAC0 18; Dmg 1d4; Str 9, Dex 16, Cha 18; AL CG.`);
    expect(problems).toEqual([]);
    expect(units).toMatchObject([
      { name: "Orcs", figures: 6, people: "Orcs", line: { missile: "bow", range: { long: 15 } } },
      { name: "Guards", figures: 10, kind: "unit", hits: 1, line: { weapon: "spear" } },
      { name: "Ysolde", kind: "hero", calling: "wizard", traits: ["chaotic"] },
    ]);
    expect(units[2].charisma).toBeGreaterThan(0);
  });

  it.each([
    [
      ONE.replace("4 + 1", "Varies"),
      "unreadStatistic",
      "“Varies” cannot be read as AD&D 2nd edition Hit Dice",
    ],
    [ONE.replace("Class: 5", "Class: 15"), "unreadStatistic", "“15”"],
    [ONE.replace(/Movement.*\n/, ""), "noStatistic", "no Movement"],
  ])(
    "a block that cannot be converted is named, and the rest are read",
    async (block, cause, words) => {
      const { units, problems } = await readRoster(`Lurker\n${ONE}\n\nOddity\n${block}`);
      expect(units).toHaveLength(1);
      expect(problems).toMatchObject([{ cause, row: 10, message: expect.stringContaining(words) }]);
    },
  );

  it("a giant's rocks are a missile, and a character can have two classes", async () => {
    const { units } =
      await readRoster(`Giant: AC 3; MV 12; HD 12; Dmg 2-12+7; SA Hurls rocks for 2-16.
Tlaxa, female half-elf F4/M5: AC 5; MV 12; hp 25; THAC0 17; Dmg by weapon type.`);
    expect(units[0].line.missileAttack).toBe("12");
    expect(units[1]).toMatchObject({
      name: "Tlaxa",
      notes: expect.stringContaining("F/M; Level 4/5"),
    });
  });

  it.each([
    "Sir Aldo\n7th-level paladin\nAC 0; MV 12; hp 50; THAC0 14; Dmg 1d8+3",
    "Sir Aldo\nHuman male, Paladin 7\nArmor Class: 0\nMove: 12\nHit Points: 50\nDamage: 1d8+3",
  ])("a character is named by the line above its class: %j", async (text) => {
    const { units } = await readRoster(text);
    expect(units).toMatchObject([{ name: "Sir Aldo", kind: "hero", command: 6 }]);
  });

  it("the specials that we know become abilities, and an immunity is no attack", async () => {
    const defenses = "Hit only by silver or magical weapons; immune to cold, poison";
    const text = `Lurker\n${ONE}\nSpecial Attacks: Howl\nSpecial Defenses: ${defenses}`;
    const [lurker] = (await readRoster(text, compendium())).units;
    expect(lurker.abilities.map(({ name }) => name)).toEqual([
      "Hurt only by magic",
      "Immune to poison",
      "Crosses deep water",
    ]);
    expect(lurker.notes).toContain("Howl");
  });

  it("a roster whose notes quote a block stays a roster", async () => {
    const text = "Name,AD,AR,Hits,ML,MV,Notes\nOgres,10,6,2,11,9,AC 5; MV 9; HD 4+1; Dmg 1d10";
    expect(await linesOf(text)).toEqual(["Ogres: 6 2 11 9"]);
  });
});
