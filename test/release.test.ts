import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import manifest from "../system.json";
import { writeRelease } from "../tools/release/release.ts";
import { scratchFolder } from "./support/scratch.ts";

const repository = "https://example.com/owner/name";
const tag = `v${manifest.version}`;

test("the zip holds the system at its root, and nothing of the practice table", () => {
  const [zip, json] = writeRelease("dist", scratchFolder());
  const files = unzipSync(readFileSync(zip));
  const paths = Object.keys(files);
  expect(paths).toEqual(expect.arrayContaining(["LICENSE", "assets/CREDITS.md"]));
  expect(strFromU8(files["THIRD-PARTY.txt"])).toMatch(/^# valibot .*\n\nMIT License/m);
  expect(paths.filter((path) => /practice|\.ts$|LOCK$/.test(path))).toEqual([]);
  const scripts = paths.filter((path) => path.endsWith(".js"));
  expect(scripts.filter((path) => strFromU8(files[path]).includes("does not model"))).toEqual([]);
  expect(JSON.parse(readFileSync(json, "utf8"))).toEqual(manifest);
  expect(manifest).not.toHaveProperty("download");
});

test("a published release has its addresses, in the zip and beside it", () => {
  const [zip, json] = writeRelease("dist", scratchFolder(), { repository, tag });
  const text = readFileSync(json, "utf8");
  expect(strFromU8(unzipSync(readFileSync(zip))["system.json"])).toBe(text);
  expect(JSON.parse(text)).toMatchObject({
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag}/maztica-battlesystem.zip`,
  });
});

test("nothing is written when the tag, the versions or the files disagree", () => {
  const [system, folder] = [scratchFolder(), scratchFolder()];
  cpSync("dist", system, { recursive: true });
  expect(() => writeRelease(system, folder, { repository, tag: "v99.0.0" })).toThrow(
    `must be tagged ${tag}`,
  );
  expect(() => writeRelease(system, folder, { repository: "owner/name", tag })).toThrow("https://");
  rmSync(join(system, "lang/cn.json"));
  expect(() => writeRelease(system, folder)).toThrow("The manifest names lang/cn.json");
  writeFileSync(join(system, "system.json"), JSON.stringify({ ...manifest, version: "99.0.0" }));
  expect(() => writeRelease(system, folder)).toThrow("but package.json has");
  expect(readdirSync(folder)).toEqual([]);
});

test("the changelog's first entry is this version", () => {
  expect(readFileSync("CHANGELOG.md", "utf8").match(/^## (\S+)/m)?.[1]).toBe(manifest.version);
});
