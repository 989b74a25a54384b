import { battleById } from "../../orders/battles.ts";
import { storedValue } from "../../orders/documents.ts";
import { mayReadLog, readLog } from "../../orders/log/battle-log.ts";
import { listings, OUTSIDE_BATTLE } from "../../orders/log/journal.ts";
import { SYSTEM_ID } from "../../system.ts";
import type { LogFile } from "./log-file.ts";

interface WorldLog {
  key: string;
  name: string;
  read(): LogFile | null;
}

/** The picture of a unit in a log of this world, while its token is still on the scene. */
export function portraitOf(key: string, unit: string): string | undefined {
  const scene = game.scenes!.get(listings().find((it) => it.key === key)?.scene ?? "");
  return scene?.tokens.get(unit)?.actor?.img ?? undefined;
}

/** The logs that this user may watch, newest first. */
export function worldLogs(): WorldLog[] {
  const open = listings().filter(
    ({ key }) => key !== OUTSIDE_BATTLE && mayReadLog(battleById(key)),
  );
  return open.toReversed().map(({ key, journal, scene: id }) => {
    const scene = game.scenes!.get(id ?? "");
    const name = scene?.name ?? game.journal!.get(journal)!.name;
    const scenery = scene && storedValue<LogFile["scenery"]>(scene, `flags.${SYSTEM_ID}.scenery`);
    const read = (): LogFile | null => {
      const log = readLog(key);
      return log && { name, scenery, ...log };
    };
    return { key, name, read };
  });
}
