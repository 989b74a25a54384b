import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, posix, resolve } from "node:path";
import { id } from "../../system.json";

/** Lists what an installation put into the system's folder, one path a line. */
const RECORD = "installed-files.txt";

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
  const isOurs = files?.includes("system.json") || files?.includes(RECORD);
  if (files?.length === 0 || (isOurs && !files!.includes(".git"))) return;
  throw new Error(`${target} is not an earlier installation. Move it away and try again.`);
}

/** The `Data` folder in or at `given`. An empty folder is one that Foundry has yet to fill. */
function dataFolderAt(given: string): string {
  const advice = "Name the folder that holds Foundry's Data and Config.";
  if (!given.trim()) throw new Error(`--data is empty. ${advice}`);
  const folder = resolve(given);
  if (!existsSync(folder) || !statSync(folder).isDirectory()) {
    throw new Error(`There is no folder ${folder}. ${advice}`);
  }
  const data = join(folder, "Data");
  if (existsSync(data)) return data;
  if (basename(folder) === "Data") return folder;
  if (!readdirSync(folder).length) return data;
  throw new Error(`${folder} has no Data folder. ${advice}`);
}

/** The files under `root`. A pack counts as one: its database is ruined by files of another. */
function piecesIn(root: string, packs: string[], folder: string = ""): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    return entry.isDirectory() && !packs.includes(path) ? piecesIn(root, packs, path) : [path];
  });
}

/** Removes what the last installation recorded, and any folder that this leaves empty. */
function removeRecorded(target: string): void {
  const record = join(target, RECORD);
  const recorded = existsSync(record) ? readFileSync(record, "utf8").split(/\r?\n/) : [];
  for (const path of piecesIn(target, recorded).filter(
    (it) => it !== RECORD && recorded.includes(it),
  )) {
    rmSync(join(target, path), { recursive: true });
    let folder = dirname(join(target, path));
    for (; !readdirSync(folder).length; folder = dirname(folder)) rmdirSync(folder);
  }
}

/**
 * Copies the built system into a user-data folder, or its `Data` folder, and says where to. Files
 * that the user has added to an earlier installation stay.
 */
export function install(systemFolder: string, dataFolder: string): string {
  const target = join(dataFolderAt(dataFolder), "systems", id);
  checkReplaceable(target);
  const manifest = JSON.parse(readFileSync(join(systemFolder, "system.json"), "utf8"));
  const packs = (manifest.packs as { path: string }[]).map(({ path }) => path);
  const pieces = piecesIn(systemFolder, packs);

  // The old version goes only once the new one is whole.
  mkdirSync(target, { recursive: true });
  const staged = mkdtempSync(`${target}-`);
  try {
    cpSync(systemFolder, staged, { recursive: true });
    removeRecorded(target);
    writeFileSync(join(target, RECORD), pieces.join("\n"));
    for (const piece of pieces) {
      const path = join(target, piece);
      if (packs.includes(piece)) rmSync(path, { recursive: true, force: true });
      mkdirSync(dirname(path), { recursive: true });
      renameSync(join(staged, piece), path);
    }
  } finally {
    rmSync(staged, { recursive: true, force: true });
  }
  return target;
}

/** Links the built system into a user-data folder, for working on it, and says where. */
export function link(systemFolder: string, dataFolder: string): string {
  const [source, target] = [
    realpathSync(systemFolder),
    join(dataFolderAt(dataFolder), "systems", id),
  ];
  if (existsSync(target) && realpathSync(target) === source) return target;
  if (lstatSync(target, { throwIfNoEntry: false })) {
    throw new Error(`${target} is there already. Move it away and try again.`);
  }
  mkdirSync(dirname(target), { recursive: true });
  // On Windows a junction needs no administrator's rights.
  symlinkSync(source, target, "junction");
  return target;
}
