import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import writeXlsxFile from "write-excel-file/universal";
import { readRoster } from "./read-roster.ts";

function fixture(name: string): File {
  return new File([readFileSync(`test/fixtures/rosters/${name}`)], name);
}

/** Lines of cells, with `|` for the tab that a spreadsheet's copy has. */
function pasted(...lines: string[]): string {
  return lines.join("\n").replaceAll("|", "\t");
}

async function unitsOf(source: string | File) {
  const { units, problems } = await readRoster(source);
  expect(problems).toEqual([]);
  return units;
}

const LINE = "AD|AR|Hits|ML|MV";
const RATINGS = "6|8|1|11|12";

it("reads two armies from one sheet, with facts packed into its cells", async () => {
  const { units, problems, warnings } = await readRoster(fixture("two-armies.tsv"));
  expect([...problems, ...warnings]).toEqual([]);
  const [raiders, wardens] = ["Raiders of the pass", "Wardens of the ford"];
  expect(
    units.map((it) => [it.army, it.figures, it.name, it.points, it.training, it.traits, it.people]),
  ).toEqual([
    [raiders, 4, "Stone Giants", 70, "irregular", [], "Giants"],
    [raiders, 18, "Gnolls with polearms", 8, "irregular", ["chaotic"], "Gnolls"],
    [raiders, 20, "Goblin Slingers", 6, "regular", [], "Goblins"],
    [wardens, 8, "Light Cavalry", 18, "regular", ["cavalry"], "Humans"],
    [wardens, 16, "Dwarf crossbowmen", 14, "regular", [], "Dwarves"],
    [wardens, 20, "Town militia with spears", 4, "irregular", [], "Humans"],
  ]);
  expect(units.filter(({ maztican }) => maztican)).toEqual([]);
  expect(units).toMatchObject([
    {
      notes: "boulders\nFav Terrain: hills",
      line: { missileAttack: "12", range: { short: 10, medium: 20, long: 30 } },
    },
    { notes: "", hates: "humans, dwarves", line: { weapon: "polearm", move: 9 } },
    {
      notes: "weak in sunlight: -1 ML",
      line: { attack: "4", missileAttack: "6", missile: "sling" },
    },
    { line: { attack: "6", chargeAttack: "8" }, base: { width: 1, depth: 2 } },
    { line: { missile: "crossbow", range: { long: 18 } } },
    { line: { weapon: "spear", missile: "none" } },
  ]);
});

it("reads the book's headings, and a count before the name", async () => {
  expect(await unitsOf(fixture("book-headings.tsv"))).toMatchObject([
    { name: "Lord of the Reeds", kind: "hero", command: 16, maztican: true },
    { name: "Reed Spearmen", kind: "unit", figures: 30, line: { morale: 12 }, maztican: true },
    { name: "Jaguar Knights", kind: "knight", knighthood: "jaguar", figures: 8 },
  ]);
});

describe("layouts", () => {
  it.each<[string, string, object[]]>([
    [
      "Qty and a Cost for the whole unit",
      pasted(
        `Qty|Unit|${LINE}|Cost`,
        `24|Spearmen|${RATINGS}|144`,
        `12|Bowmen|${RATINGS}|100 pts`,
        "36|||||||244",
      ),
      [
        { figures: 24, points: 6 },
        { figures: 12, points: 8.33333 },
      ],
    ],
    [
      "numbered rows, and both prices",
      pasted(
        `#|Troop type|Figs|${LINE}|Pts/fig|Total`,
        `1|Orcs|20|${RATINGS}|5|100`,
        `2|Scouts|10|${RATINGS}|7|70`,
        "|Army total|30|||||||170",
      ),
      [
        { name: "Orcs", figures: 20, points: 5 },
        { points: 7, maztican: false },
      ],
    ],
    [
      "No as the number of the row",
      pasted(
        `No.|Name|${LINE}`,
        `1|Spearmen x30|${RATINGS}`,
        `2|Clubmen (12 figs)|${RATINGS}`,
        `3|Slingers (16)|${RATINGS}`,
      ),
      [
        { name: "Spearmen", figures: 30 },
        { name: "Clubmen", figures: 12 },
        { name: "Slingers", figures: 16 },
      ],
    ],
    [
      "No as counts that happen to rise",
      pasted(`No|Type|${LINE}`, `10|A|${RATINGS}`, `11|B|${RATINGS}`, `12|C|${RATINGS}`),
      [{ figures: 10 }, { figures: 11 }, { figures: 12 }],
    ],
    [
      "titles with no empty row between",
      pasted(`Name|${LINE}`, "Red", `A|${RATINGS}`, "Blue", "B|6|8|1|Steady (12)|12"),
      [{ army: "Red" }, { army: "Blue", line: { morale: 12 } }],
    ],
    [
      "a second header with AR and Hits swapped",
      pasted(`Name|${LINE}`, "A|6|8|1|11|12", "Name|AD|Hits|AR|ML|MV", "B|6|2|7|11|12"),
      [
        { hits: 1, line: { armor: 8 } },
        { hits: 2, line: { armor: 7 } },
      ],
    ],
    [
      "sections of one army",
      pasted(
        "Army of Nexal (500 pts)",
        "Name|AD|AR|Hits|ML/CD|MV",
        "Heroes",
        "Tizoc|10|6|5|12|12",
        "Irregulars",
        `30 Porters|${RATINGS}`,
        "",
        "CAVALRY",
        "6 Scouts|6|8|2|11|18",
      ),
      [
        { kind: "hero", command: 12 },
        { training: "irregular", maztican: true },
        { training: "regular", traits: ["cavalry"] },
      ],
    ],
    [
      "two armies under one header",
      pasted(
        `Name|${LINE}`,
        "Orc horde",
        `Spears|${RATINGS}`,
        "",
        "Army: Payit",
        `Spears|${RATINGS}`,
      ),
      [
        { army: "Orc horde", maztican: false },
        { army: "Payit", maztican: true },
      ],
    ],
    [
      "a column for the side, with merged cells",
      pasted(`Side|Name|${LINE}`, `Red|A|${RATINGS}`, `|B|${RATINGS}`, `Blue|C|${RATINGS}`),
      [{ army: "Red" }, { army: "Red" }, { army: "Blue" }],
    ],
    [
      "armies side by side",
      pasted(
        "Red|||||||Blue",
        `Name|${LINE}||Name|${LINE}`,
        `A|${RATINGS}||B|8|7|2|12|9`,
        `|||||||C|${RATINGS}`,
      ),
      [{ army: "Red", name: "A" }, { army: "Blue", name: "B", hits: 2 }, { name: "C" }],
    ],
    [
      "a unit to each column",
      pasted(
        "|Ogres|Goblins",
        "Figures|6|30",
        "AD|10|4",
        "AR|7|8",
        "Hits|3|1",
        "ML|12|10",
        "MV|9|6",
      ),
      [
        { name: "Ogres", figures: 6, hits: 3 },
        { name: "Goblins", line: { move: 6 } },
      ],
    ],
    [
      "remarks and ranges on the rows below",
      pasted(
        `No|Type|${LINE}`,
        "20|Elf archers (12)|6*6|7|1|13|12",
        "|hates orcs and goblins|7/14/21",
        "|Chaotic",
        `10|Dwarfs|${RATINGS}`,
      ),
      [
        { hates: "orcs, goblins", traits: ["chaotic"], points: 12, line: { range: { long: 21 } } },
        { people: "Dwarves" },
      ],
    ],
    [
      "a header of two rows",
      pasted(`Unit|${LINE}|Range||`, "||||||S|M|L", "Archers|6*6|9|1|11|12|5|10|15"),
      [{ line: { move: 12, range: { short: 5, medium: 10, long: 15 } } }],
    ],
    [
      "a Markdown table",
      "## Legion\n\n| **Unit** | AD | AR/Hits | ML | MV | Special |\n|:--|:-:|--|--|--|--|\n| **12 Pikemen** | 6 | 7/2 | 12 | 9 | Large shields; fears cavalry, undead |",
      [
        {
          name: "Pikemen",
          figures: 12,
          hits: 2,
          traits: ["largeShields"],
          line: { armor: 7, weapon: "pike" },
        },
      ],
    ],
    [
      "a forum post, lined up with spaces",
      'Unit            AD            AR   Hits   ML   MV\n10 Orc archers  6*6 (5/10/15)  8    1      11   9"\n4 Griffons      10            6    4      12   12 (Fl 30)',
      [{ figures: 10, line: { range: { long: 15 } } }, { line: { move: 12, fly: 30 } }],
    ],
    [
      "a Type in the writer's own words",
      pasted(
        `Name|Type|${LINE}|Weapon|Traits`,
        "Red Company|Heavy cav|8 [10]|6 (5 barded)|3|14|15|Flail|Regenerates",
        "Old bones|Undead infantry|6|8|1|-|12",
      ),
      [
        {
          traits: ["cavalry"],
          notes: "Flail\nRegenerates\nAR: 6 (5 barded)",
          line: { armor: 6, chargeAttack: "10" },
        },
        { traits: ["undead"], maztican: false },
      ],
    ],
    [
      "knights with their other form below",
      pasted(`|${LINE}`, "6 Eagle Knights|10|7|4|15|12", "in eagle form|8|8|4|15|3/30 fly"),
      [{ name: "Eagle Knights", knighthood: "eagle", animal: { move: 3, fly: 30 } }],
    ],
    [
      "Chinese",
      pasted(
        "兽人大军",
        "数量|兵种|攻击骰|护甲|生命|士气|移动|备注",
        `20|兽人长枪兵|${RATINGS}|非正规，仇敌：矮人`,
        "合计|||||||",
        "",
        "守军",
        "数量|兵种|攻击骰|护甲|生命|士气|移动",
        `16|矮人剑士|${RATINGS}`,
      ),
      [
        { army: "兽人大军", training: "irregular", hates: "矮人", line: { weapon: "pike" } },
        { army: "守军", people: "矮人", maztican: false },
      ],
    ],
  ])("reads %s", async (_, text, expected) => {
    expect(await unitsOf(text)).toMatchObject(expected);
  });

  it("takes a workbook's armies, and names its Summary", async () => {
    const army = (name: string) =>
      [`Name|${LINE}`, `${name}|${RATINGS}`].map((row) => row.split("|"));
    const blob = await writeXlsxFile([
      {
        sheet: "Summary",
        data: [
          ["Name", "Type", "Points"],
          ["Red", "Attacker", 500],
        ],
      },
      { sheet: "Red", data: army("A") },
      { sheet: "Heroes", data: army("Tizoc") },
      { sheet: "Blue", data: army("B") },
    ]).toBlob();
    expect(await readRoster(new File([blob], "war.xlsx"))).toMatchObject({
      units: [{ army: "Red" }, { army: "Red", kind: "hero" }, { army: "Blue" }],
      problems: [],
      warnings: [{ sheet: "Summary", cause: "notRoster" }],
    });
  });

  it("names a table that lacks a column, and a unit with no ratings, and takes the rest", async () => {
    const text = pasted(
      `Name|${LINE}`,
      `A|${RATINGS}`,
      "Trolls",
      `B|${RATINGS}`,
      "Name|AD|AR|Hits",
      "C|6|8|1",
    );
    expect(await readRoster(text)).toMatchObject({
      units: [{ name: "A" }, { name: "B" }],
      problems: [
        { row: 3, cause: "noRatings" },
        { row: 5, cause: "missingColumns" },
      ],
    });
  });
});

it.each<[string, object]>([
  ["Heavy Cavalry", { traits: ["cavalry"], maztican: false }],
  ["Nexalan cavalry", { traits: ["cavalry"], maztican: true }],
  ["Dismounted lancers", { traits: [] }],
  ["Anti-cavalry spears", { traits: [], maztican: true }],
  ["Trolls", { maztican: false, people: "Trolls" }],
  ["Giant slayers", { people: "" }],
  ["Giant spiders", { people: "" }],
  ["Captain Daggrande", { kind: "hero" }],
  ["Captain of the Guard", { kind: "hero" }],
  ["Captain's guard", { kind: "unit" }],
  ["King's Spears", { kind: "unit" }],
  ["Priests of Zaltec", { kind: "unit", maztican: true }],
  ["Orc wizard", { kind: "hero", calling: "wizard", maztican: false }],
  ["1st Company", { name: "1st Company", figures: 24 }],
  ["Spearmen (left wing)", { name: "Spearmen (left wing)" }],
  [
    "Goblins (irregular, hates dwarfs)",
    { training: "irregular", hates: "Dwarves", people: "Goblins" },
  ],
])("reads the name %s", async (name, facts) => {
  expect(await unitsOf(pasted(`Name|${LINE}`, `${name}|${RATINGS}`))).toMatchObject([facts]);
});
