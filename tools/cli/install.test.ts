import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { findDataFolder, install, link, usualDataFolders } from "./install.ts";

const INSTALLED = "foundry/Data/systems/maztica-battlesystem";

const MANIFEST = JSON.stringify({ packs: [{ path: "packs/troops" }] });

let root: string;
const at = (path: string): string => join(root, path);

function write(path: string, text = ""): void {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), text);
}

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "install-"));
  write("dist/system.json", MANIFEST);
  write("dist/packs/troops/2.ldb");
});

afterEach(() => rmSync(root, { recursive: true }));

test.each([
  ["win32", { LOCALAPPDATA: "local" }, "local/FoundryVTT"],
  ["darwin", {}, "home/Library/Application Support/FoundryVTT"],
  ["linux", {}, "home/.local/share/FoundryVTT"],
  ["linux", { XDG_DATA_HOME: "xdg" }, "xdg/FoundryVTT"],
])("knows the usual data folder on %s", (platform, environment, folder) => {
  expect(usualDataFolders(platform, environment, "home")[0]).toBe(join(folder));
});

test("follows a data path that Foundry's options have moved", () => {
  write("usual/Data/old.txt");
  write("moved/Data/worlds.txt");
  write("usual/Config/options.json", JSON.stringify({ dataPath: at("moved") }));
  expect(findDataFolder([at("absent"), at("usual")])).toBe(at("moved"));
});

test("says where it looked when it finds no data folder", () => {
  expect(() => findDataFolder([at("absent")])).toThrow(/absent.*--data/);
});

test.each(["foundry", "foundry/Data"])("replaces an earlier version, given %s", (folder) => {
  write(`${INSTALLED}/system.json`, "old");
  write(`${INSTALLED}/packs/troops/1.log`);
  write(`${INSTALLED}/packs/mine/1.log`);
  write("foundry/Data/systems/other/system.json", "other");

  expect(install(at("dist"), at(folder))).toBe(at(INSTALLED));
  expect(readFileSync(at(`${INSTALLED}/system.json`), "utf8")).toBe(MANIFEST);
  expect(readdirSync(at(`${INSTALLED}/packs/troops`))).toEqual(["2.ldb"]);
  expect(existsSync(at(`${INSTALLED}/packs/mine/1.log`))).toBe(true);
  expect(existsSync(at("foundry/Data/systems/other/system.json"))).toBe(true);
});

test("removes what it installed before, and nothing of the user's", () => {
  mkdirSync(at("foundry"));
  write("dist/assets/old.svg");
  write("dist/gone/old.js");
  install(at("dist"), at("foundry"));
  write(`${INSTALLED}/assets/mine.png`);
  write(`${INSTALLED}.new/notes.txt`);
  for (const path of ["dist/assets", "dist/gone"]) rmSync(at(path), { recursive: true });

  install(at("dist"), at("foundry"));
  expect(readdirSync(at(`${INSTALLED}/assets`))).toEqual(["mine.png"]);
  expect(existsSync(at(`${INSTALLED}/gone`))).toBe(false);
  expect(readdirSync(at(`${INSTALLED}.new`))).toEqual(["notes.txt"]);
  expect(readdirSync(at("foundry/Data/systems"))).toHaveLength(2);
});

test("makes nothing where it is given no data folder", () => {
  expect(() => install(at("dist"), "")).toThrow("--data is empty");
  expect(() => install(at("dist"), at("fuondry"))).toThrow(/no folder .*fuondry/);
  expect(() => install(at("dist"), at("fuondry/Data"))).toThrow(/no folder .*fuondry/);
  expect(() => install(at("dist"), root)).toThrow("has no Data folder");
  expect(readdirSync(root)).toEqual(["dist"]);
});

test("leaves a git checkout of the system alone", () => {
  write(`${INSTALLED}/system.json`, "mine");
  write(`${INSTALLED}/.git/HEAD`);
  expect(() => install(at("dist"), at("foundry"))).toThrow("not an earlier installation");
  expect(readFileSync(at(`${INSTALLED}/system.json`), "utf8")).toBe("mine");
});

test("a link shows each new build, can be made twice, and replaces nothing", () => {
  write("build/system.json", MANIFEST);
  write("linked/Data/systems/other/system.json");
  const target = link(at("build"), at("linked"));
  write("build/new.js", "new");
  expect(readFileSync(join(target, "new.js"), "utf8")).toBe("new");
  expect(link(at("build"), at("linked"))).toBe(target);

  write(`${INSTALLED}/mine.txt`, "mine");
  expect(() => link(at("build"), at("foundry"))).toThrow("is there already");
  expect(readFileSync(at(`${INSTALLED}/mine.txt`), "utf8")).toBe("mine");
});
