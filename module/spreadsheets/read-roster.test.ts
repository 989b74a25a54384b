import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import writeXlsxFile from "write-excel-file/universal";
import { BLANK_SPELL } from "../rules/magic/spell.ts";
import { readRoster, type ReadOptions } from "./read-roster.ts";

const HEADER = "Name,AD,AR,Hits,ML,MV";
const ROW = "Guards,8,7,2,11,12";

/** Reads one row, in which `cells` replace or add to the six that a unit needs. */
async function read(cells: Record<string, string>, options?: ReadOptions) {
  const row = { Name: "Guards", AD: "8", AR: "7", Hits: "2", ML: "11", MV: "12", ...cells };
  const roster = await readRoster(
    `${Object.keys(row).join("\t")}\n${Object.values(row).join("\t")}`,
    options,
  );
  return { ...roster, unit: roster.units[0] };
}

async function faults(source: string | Blob, options?: ReadOptions) {
  const { problems } = await readRoster(source, options);
  return problems.map(({ row, column, cause }) => [row, column, cause]);
}

describe("values as people type them", () => {
  it.each<[Record<string, string>, object]>([
    [{ AD: "d8" }, { attack: "8" }],
    [{ AD: "2D10" }, { attack: "2d10" }],
    [{ AD: "10 + 8" }, { attack: "10+8" }],
    [{ AD: "[10] 8" }, { attack: "8", chargeAttack: "10", missileAttack: "" }],
    [
      { AD: "6*6", Range: "5/10/15" },
      { attack: "6", missileAttack: "6", range: { short: 5, medium: 10, long: 15 } },
    ],
    [
      { AD: "６＊８", Range: "５／１０／２０", MV: "１２＂" },
      { missileAttack: "8", range: { long: 20 }, move: 12 },
    ],
    [{ AD: "6*6", Range: `5" / 10" / 15"` }, { range: { short: 5, medium: 10, long: 15 } }],
    [
      { AD: "6*6", Short: "1,5", Medium: "3", Long: "4.5" },
      { range: { short: 1.5, medium: 3, long: 4.5 } },
    ],
    [
      { MV: `12"`, AR: "7.0", Range: "—" },
      { move: 12, armor: 7, range: { long: 0 } },
    ],
    [{ MV: "3, Fl 48 (D)" }, { move: 3, fly: 48 }],
    [
      { AD: "6*6", Weapon: "Maca and sling" },
      { weapon: "maca", missile: "sling" },
    ],
    [
      { AD: "6*6", Name: "Kultakan archers" },
      { weapon: "other", missile: "bow" },
    ],
  ])("unit.roster: %j", async (cells, line) => {
    expect(await read(cells)).toMatchObject({ unit: { line }, problems: [] });
  });

  it("prices a row that gives no points, and keeps the points of one that does", async () => {
    expect((await read({})).unit).toMatchObject({ figures: 24, points: 8.2 });
    expect((await read({ Points: "13", Base: "20 x 40 mm" })).unit).toMatchObject({
      points: 13,
      base: { width: 0.8, depth: 1.6 },
    });
  });

  it("says what it assumes or passes over", async () => {
    const causes = async (cells: Record<string, string>) =>
      (await read(cells)).warnings.map(({ cause }) => cause);
    expect(await causes({ AD: "6*6" })).toEqual(["noRange"]);
    expect(await causes({ Range: "5/10/15" })).toEqual(["noMissileDice"]);
    expect(await causes({ Painted: "yes", Type: "unit", CD: "6" })).toEqual([
      "unknownColumn",
      "unusedCell",
    ]);
  });

  it("reads grouped digits, no-break spaces and several columns of notes", async () => {
    const { unit } = await read({
      Name: "Old\u00a0guard",
      Points: "1\u00a0200",
      Notes: "Proud",
      Special: "Slow",
    });
    expect(unit).toMatchObject({ name: "Old guard", points: 1200, notes: "Proud\nSlow" });
  });

  it("calls spells by name", async () => {
    const spells = [{ ...BLANK_SPELL, name: "Cone of cold", art: "", notes: "" }];
    const { unit } = await read({ Type: "Hero", ML: "", Spells: "cone of cold" }, { spells });
    expect(unit).toMatchObject({ kind: "hero", figures: 1, spells });
  });

  it("knight.forms: a knight's second row is the animal, wherever sorting has put it", async () => {
    const { units, problems } = await readRoster(
      `${HEADER},Form\nEagles,8,8,4,,3,animal\n${ROW},\nEagles,10,7,4,15,12,human\nGuard of Zaltec,8,7,5,15,12,\nAs a cat,10,8,,,15,jaguar`,
    );
    expect(problems).toEqual([]);
    expect(units).toMatchObject([
      { kind: "unit", animal: null },
      { knighthood: "eagle", line: { attack: "10" }, animal: { attack: "8", morale: 15, move: 3 } },
      { knighthood: "jaguar", hits: 5, animal: { move: 15 } },
    ]);
  });
});

describe("files as people save them", () => {
  it.each([
    ["a title and empty rows", `My army, spring\n\n${HEADER}\n,,,,,\n${ROW}\n\n`],
    [
      "semicolons under a title with commas",
      `One, two, three\n${`${HEADER}\n${ROW}`.replaceAll(",", ";")}`,
    ],
    [
      "a byte-order mark and a sep= line",
      `\ufeffsep=;\r\n${`${HEADER}\r\n${ROW}`.replaceAll(",", ";")}\r\n`,
    ],
    [
      "headings spelled out, in any order",
      "MOVEMENT,morale,Hits,Armor Rating (AR),attack dice,NAME\n12,11,2,7,8,Guards",
    ],
    ["a fence and a rule of dashes", `\`\`\`csv\n${HEADER}\n--,-,-,-,-,-\n${ROW}\n\`\`\``],
    ["Chinese headings", "名称，攻击骰，护甲等级，生命值，士气，移动\nGuards，8，7，2，11，12"],
    [
      "a repeated header, a comment and a total",
      `${HEADER}\n# veterans\n${ROW}\n${HEADER}\nTotal,,,2,,`,
    ],
  ])("reads %s", async (_, text) => {
    const { units, problems } = await readRoster(new File([text], "roster.csv"));
    expect(problems).toEqual([]);
    expect(units).toEqual([(await read({})).unit]);
  });

  it("reads Excel's Unicode Text by its byte-order mark", async () => {
    const text = `\ufeff${HEADER}\r\n美洲豹 guard,8,7,2,11,12`.replaceAll(",", "\t");
    const { units } = await readRoster(new File([Buffer.from(text, "utf16le")], "roster.txt"));
    expect(units).toMatchObject([{ name: "美洲豹 guard" }]);
  });

  it("reads another encoding only when told", async () => {
    const file = new File([Buffer.from(`${HEADER}\nGuardé,8,7,2,11,12`, "latin1")], "roster.csv");
    expect(await faults(file)).toEqual([[null, null, "wrongEncoding"]]);
    expect((await readRoster(file, { encoding: "windows-1252" })).units[0].name).toBe("Guardé");
  });
});

describe("bad input", () => {
  it.each([
    "5/10/2015",
    "2015-05-10",
    "05/10/15",
    "1/2/03",
    "10-May-15",
    "42134",
    "2005年10月15日",
    "5.10.15",
  ])("never takes the date %s for a range", async (Range) => {
    const { units, problems } = await read({ AD: "6*6", Range });
    expect(units).toEqual([]);
    expect(problems).toMatchObject([
      { row: 2, column: "Range", message: expect.stringMatching(/is a date.*as text/) },
    ]);
  });

  it("names the sheet, row and column of a date in a workbook", async () => {
    const date = { value: new Date("2015-05-10"), type: Date, format: "m/d/yy" };
    const data = [["My army"], [], [...HEADER.split(","), "Range"], [...ROW.split(","), date]];
    const blob = await writeXlsxFile([
      { sheet: "About", data: [["Hello"]] },
      { sheet: "Troops", data },
    ]).toBlob();
    const { problems } = await readRoster(new File([blob], "roster.xlsx"));
    expect(problems).toMatchObject([
      { sheet: "Troops", row: 4, column: "Range", cause: "rangeIsDate" },
    ]);
  });

  it("does not take a formula's error for an empty cell", async () => {
    const data = [
      [...HEADER.split(","), "Figures"],
      [...ROW.split(","), 777],
    ];
    const parts = unzipSync(
      new Uint8Array(await (await writeXlsxFile(data).toBlob()).arrayBuffer()),
    );
    const sheet = "xl/worksheets/sheet1.xml";
    parts[sheet] = strToU8(strFromU8(parts[sheet]).replace("><v>777", ' t="e"><v>#REF!'));
    expect(await faults(new File([zipSync(parts)], "roster.xlsx"))).toEqual([
      [2, "Figures", "notNumber"],
    ]);
  });

  it.each<[Record<string, string>, string, string]>([
    [{ AD: "7" }, "AD", "notDice"],
    [{ AR: "" }, "AR", "emptyCell"],
    [{ AR: "13" }, "AR", "outOfLimits"],
    [{ Hits: "1.5" }, "Hits", "notWhole"],
    [{ MV: "fast" }, "MV", "notNumber"],
    [{ Name: "" }, "Name", "emptyCell"],
    [{ Points: "1.200" }, "Points", "ambiguousNumber"],
    [{ Points: "1,200" }, "Points", "ambiguousNumber"],
    [{ Range: "10/5/15" }, "Range", "rangeOutOfOrder"],
    [{ Short: "5", Long: "15" }, "Medium", "emptyCell"],
    [{ AD: "6*6", "Missile AD": "8" }, "Missile AD", "twoValues"],
    [{ Base: "25" }, "Base", "baseInMm"],
    [{ Formation: "wedge" }, "Formation", "notChoice"],
    [{ Figures: "10", Lost: "20" }, "Lost", "lost"],
    [{ Wounds: "9" }, "Wounds", "wounds"],
    [{ Frontage: "40" }, "Frontage", "frontage"],
    [{ Short: "15", Medium: "10", Long: "5" }, "Long", "ranges"],
    [{ AD: "6*6 5/10/15", Range: "6/12/18" }, "Range", "twoValues"],
    [{ Type: "hero", Figures: "3" }, "Figures", "oneFigure"],
    [{ Type: "hero", Spells: "Wish" }, "Spells", "unknownSpell"],
    [{ Modifiers: '[{"name":"x"}]' }, "Modifiers", "wrongField"],
    [{ Art: "nice" }, "Art", "notPicture"],
    [{ Form: "animal" }, "Form", "noKnight"],
  ])("refuses %j", async (cells, column, cause) => {
    expect(await read(cells)).toMatchObject({ units: [], problems: [{ row: 2, column, cause }] });
  });

  it("keeps the good rows, and drops a knight whose animal is bad", async () => {
    const text = `Title\n${HEADER},Form\n\n${ROW}\nEagles,8,7,4,15,12\nEagles,8,7,3,15,3,animal\nA, B,8,7,2,11,12,,x`;
    expect((await readRoster(text)).units.map(({ name }) => name)).toEqual(["Guards"]);
    expect(await faults(text)).toEqual(
      expect.arrayContaining([
        [6, "Hits", "formsDiffer"],
        [7, null, "extraCell"],
      ]),
    );
  });

  it.each<[string, string | Blob, unknown[]]>([
    ["an empty file", "", [null, null, "noHeader"]],
    ["a header alone", HEADER, [null, null, "noRows"]],
    ["missing columns", "Name,AD,Hits,ML\nGuards,8,2,11", [1, "AR, MV", "missingColumns"]],
    ["a column twice", `${HEADER},Morale\n${ROW},12`, [1, "Morale", "columnTwice"]],
    ["a newer format", `${HEADER},Roster format\n${ROW},2`, [null, null, "newerFormat"]],
    ["5,001 rows", HEADER + `\n${ROW}`.repeat(5001), [null, null, "tooManyRows"]],
    ["more than 5 MB", new Blob([new Uint8Array(5 * 1024 * 1024 + 1)]), [null, null, "tooLarge"]],
    ["a false workbook", new File([HEADER], "roster.xlsx"), [null, null, "notWorkbook"]],
  ])("refuses %s whole", async (_, source, fault) => {
    expect(await faults(source)).toEqual([fault]);
  });

  it("keeps a name that opens with a quotation, and names the row of one left open", async () => {
    const text = `${HEADER}\n"Red" Spears,8,7,2,11,12\n"${ROW}\n${ROW}\n"A, b",8,7,2,11,"12"""`;
    const { units } = await readRoster(text);
    expect(units.map(({ name }) => name)).toEqual(['"Red" Spears', "Guards", "A, b"]);
    expect(await faults(text)).toEqual([[3, null, "strayQuote"]]);
  });

  it("opens an export whose world held impossible values, and says what it mends", async () => {
    const { unit, warnings } = await read({
      Figures: "10",
      Lost: "20",
      Short: "15",
      Medium: "10",
      Long: "5",
      "Roster format": "1",
    });
    expect(unit).toMatchObject({ status: { lost: 10 }, line: { range: { short: 5, long: 15 } } });
    expect(warnings).toMatchObject([{ column: "Long" }, { column: "Lost" }]);
  });

  it("passes over a stray cell at the far end of a sheet", async () => {
    const workbook = await writeXlsxFile([HEADER.split(","), ROW.split(",")]).toBlob();
    const parts = unzipSync(new Uint8Array(await workbook.arrayBuffer()));
    const sheet = "xl/worksheets/sheet1.xml";
    const strays = ["XFD5000", "A1048576"].map(
      (at) => `<row r="${at.replace(/\D+/, "")}"><c r="${at}"><v>1</v></c></row>`,
    );
    parts[sheet] = strToU8(strFromU8(parts[sheet]).replace("</sheetData>", `${strays.join("")}$&`));
    expect(await readRoster(new File([zipSync(parts)], "roster.xlsx"))).toMatchObject({
      units: [{ name: "Guards" }],
      problems: [],
      warnings: [{ message: expect.stringContaining("XFD5000") }],
    });
  });

  it.each(["Name", "AD", "AR", "MV", "Range", "Points", "Base", "Traits"])(
    "refuses a cell of 200,000 digits or spaces under %s",
    async (column) => {
      for (const filler of ["1", " "]) {
        const { problems } = await read({ [column]: `1${filler.repeat(200_000)}x` });
        expect(problems).toMatchObject([{ column, cause: "tooLong" }]);
      }
    },
  );

  it("reads 5,000 rows", async () => {
    expect((await readRoster(HEADER + `\n${ROW}`.repeat(5000))).units).toHaveLength(5000);
  });
});
