import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import * as v from "valibot";
import type { Scenery } from "../../painter/paint-table.ts";
import { LOG_FORMAT, type BattleLog } from "../../rules/log/log.ts";
import { logSchema } from "../../rules/log/schema.ts";
import { scenarioSchema } from "../../scenario/schema.ts";
import { LogFault } from "./log-fault.ts";

export const MOST = { megabytes: 20, entries: 20_000 };

/** A log, with what another world needs to name it and to paint its table. */
export interface LogFile extends BattleLog {
  name?: string;
  scenery?: Scenery;
}

const fileSchema = v.object({
  ...logSchema.entries,
  name: v.optional(v.string()),
  scenery: scenarioSchema.entries.scenery,
});

function parsed(text: string): Partial<LogFile> {
  try {
    return Object(JSON.parse(text));
  } catch (cause) {
    throw new LogFault("notJson", {}, cause);
  }
}

/** Rejects with a LogFault. */
export async function readLogFile(file: Blob): Promise<LogFile> {
  if (file.size > MOST.megabytes * 2 ** 20) throw new LogFault("tooLarge", MOST);
  const data = parsed(legacyHookDecode(new Uint8Array(await file.arrayBuffer()), "utf-8"));
  const { format = 0, opening, entries } = data;
  if (!opening && !entries) throw new LogFault("notLog");
  if (format > LOG_FORMAT) throw new LogFault("newer", { format, known: LOG_FORMAT });
  if (entries && entries.length > MOST.entries) throw new LogFault("tooLong", MOST);
  const { success, output, issues } = v.safeParse(fileSchema, data, { abortEarly: true });
  if (!success) throw new LogFault("damaged", { place: v.getDotPath(issues[0]) ?? "" });
  return { ...(data as LogFile), scenery: output.scenery };
}
