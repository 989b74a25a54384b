import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LANGUAGES, PACK_TYPES, packName, type Pack } from "../../module/content/catalogue.ts";
import { STRUCTURES } from "../../module/rules/unit/profile.ts";
import manifest from "../../system.json";
import { findEntry, foldersOf, profileOf, readEntry, type EntrySource } from "./entries.ts";
import { packContents } from "./pack-contents.ts";

const PACKS = Object.keys(PACK_TYPES) as Pack[];
const SOUND: EntrySource = {
  type: "unit",
  name: { en: "Guards", cn: "卫兵" },
  art: "maca",
  stats: { armorClass: 7, hitDice: 3, thac0: 18, damage: "1d8", movement: 12 },
};

const troops = foldersOf("troops").flatMap(({ entries }) => entries);
const profiles = troops.map(profileOf);

describe("a faulty source fails the build, with its cause", () => {
  test.each<[string, object, string]>([
    ["an unknown key", { system: { figurs: 9 } }, "system.figurs is an unknown key"],
    ["a nested unknown key", { system: { base: { dept: 1 } } }, "system.base.dept is an unknown"],
    ["a clamped value", { system: { figures: 9000 } }, "from 9000 to 500"],
    ["a rounded value", { system: { figures: 2.5 } }, "system.figures would be changed"],
    ["an unknown choice", { system: { training: "elite" } }, "training"],
    ["an unknown statistic", { stats: { ...SOUND.stats, moral: 9 } }, "unknown key moral"],
    ["an unknown field", { image: "maca" }, "unknown key image"],
    ["an unknown type", { type: "dragon" }, 'unknown type "dragon"'],
    ["an unknown spell", { spells: ["wish"] }, '"wish" is not in packs/spells'],
    ["missing art", { art: "unicorn" }, "assets/emblems/unicorn.svg does not exist"],
    ["a missing language", { name: { en: "Guards" } }, "name has no text in cn"],
  ])("%s", (_fault, change, cause) => {
    expect(() => readEntry("guards", { ...SOUND, ...change })).toThrow(cause);
  });

  test.each(["palace-guards", "guardsOfTheInnerPalace"])("the key %s", (key) => {
    expect(() => readEntry(key, SOUND)).toThrow("1 to 16 letters and digits");
  });
});

describe("the packs", () => {
  test("are all in the manifest, in every language", () => {
    const expected = LANGUAGES.flatMap((language) =>
      PACKS.map((pack) => ({ name: packName(pack, language), type: PACK_TYPES[pack] })),
    );
    expect(manifest.packs).toEqual(
      expect.arrayContaining(expected.map((pack) => expect.objectContaining(pack))),
    );
  });

  test.each(PACKS)("%s has the same ids in both languages, and Chinese names", (pack) => {
    const [english, chinese] = LANGUAGES.map((language) => packContents(pack, language));
    expect(chinese.map(({ _id }) => _id)).toEqual(english.map(({ _id }) => _id));
    for (const { _id, name, _stats } of chinese) {
      expect(_id).toMatch(/^[a-zA-Z0-9]{16}$/);
      expect(name).toMatch(/\p{Script=Han}/u);
      expect(_stats).toMatchObject({ coreVersion: "13.347" });
    }
  });

  test("have a picture for each type of actor and item that is given none", () => {
    const types = Object.keys({ ...manifest.documentTypes.Actor, ...manifest.documentTypes.Item });
    expect(types.filter((type) => !existsSync(`assets/emblems/${type}.svg`))).toEqual([]);
  });
});

describe("the troops", () => {
  test("army.conversion: AC 7, 3 Hit Dice and 1d8 at THAC0 18 give AD 8, AR 8 and 2 Hits", () => {
    const entry = findEntry("troops", "macaRegulars");
    expect(profileOf(entry)).toMatchObject({ hits: 2, line: { attack: "8", armor: 8 } });
    expect(entry.notes!.en).toMatch(/not a printed roster.*AC 7, Hit Dice 3, THAC0 18, damage 1d8/);
  });

  test("missileflight.effect: every Maztican missile has the AD 6 that the spells raise", () => {
    const shooters = profiles.filter(({ maztican, line }) => maztican && line.missile !== "none");
    expect(shooters.map(({ line }) => line.missileAttack)).toEqual(Array(7).fill("6"));
  });

  test.each(["jaguar", "eagle"])(
    "knight.forms: %s knights come below and above 4 Hits",
    (order) => {
      const knights = profiles.filter(({ knighthood }) => knighthood === order);
      expect(knights.map(({ hits }) => hits)).toEqual([2, 3, 4, 4, 5]);
      expect(knights.every(({ animal }) => animal!.fly > 0)).toBe(order === "eagle");
    },
  );

  test("firearm.rules: arquebusiers have AD 8 and 5/10/20", () => {
    const range = { short: 5, medium: 10, long: 20 };
    const { line } = profileOf(findEntry("troops", "arquebusiers"));
    expect(line).toMatchObject({ missile: "arquebus", missileAttack: "8", range });
  });

  test("building.hits: the six buildings have 1, 5, 10, 12, 22 and 30 Hits", () => {
    const hits = STRUCTURES.map((key) => profileOf(findEntry("troops", key)).hits);
    expect(hits).toEqual([1, 5, 10, 12, 22, 30]);
  });
});
