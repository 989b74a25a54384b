import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { id } from "../../system.json";

/** Where Foundry keeps its user data unless it is told otherwise, the likeliest first. */
export function usualDataFolders(
  platform: string = process.platform,
  environment: NodeJS.ProcessEnv = process.env,
  home: string = homedir(),
): string[] {
  const parents: Record<string, string[]> = {
    win32: [environment.LOCALAPPDATA ?? join(home, "AppData", "Local")],
    darwin: [join(home, "Library", "Application Support")],
  };
  const elsewhere = [environment.XDG_DATA_HOME || join(home, ".local", "share"), home];
  return (parents[platform] ?? elsewhere).map((parent) => join(parent, "FoundryVTT"));
}

/** Foundry's set-up screen can move the data, and notes the new place in the usual folder. */
function configuredFolder(usual: string): string {
  const file = join(usual, "Config", "options.json");
  return (existsSync(file) && JSON.parse(readFileSync(file, "utf8")).dataPath) || usual;
}

export function findDataFolder(candidates: string[] = usualDataFolders()): string {
  const found = candidates.map(configuredFolder).find((folder) => existsSync(join(folder, "Data")));
  if (found) return found;
  throw new Error(
    `Found no Foundry user data in ${candidates.join(" or ")}. ` +
      `Name the folder that holds Data and Config with --data.`,
  );
}

/** Only an earlier installation is replaced; a link or a checkout is somebody's work. */
function checkReplaceable(target: string): void {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return;
  const files = stats.isDirectory() ? readdirSync(target) : undefined;
  if (files?.length === 0 || (files?.includes("system.json") && !files.includes(".git"))) return;
  throw new Error(`${target} is not an earlier installation. Move it away and try again.`);
}

/** Copies the built system into a user-data folder, or its `Data` folder, and says where to. */
export function install(systemFolder: string, dataFolder: string): string {
  const given = resolve(dataFolder);
  const isDataItself = basename(given) === "Data" && !existsSync(join(given, "Data"));
  const target = join(isDataItself ? dirname(given) : given, "Data", "systems", id);
  checkReplaceable(target);

  // The old version goes only once the new one is whole.
  const staged = `${target}.new`;
  mkdirSync(dirname(target), { recursive: true });
  rmSync(staged, { recursive: true, force: true });
  cpSync(systemFolder, staged, { recursive: true });
  rmSync(target, { recursive: true, force: true });
  renameSync(staged, target);
  return target;
}
