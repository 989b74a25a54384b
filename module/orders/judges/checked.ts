import * as v from "valibot";
import type { Hearing, Judge, Ruling } from "../queue/kinds.ts";

/** A judge that sees only payloads of the right shape, without any field that it does not name. */
export function checked<const Entries extends v.ObjectEntries>(
  entries: Entries,
  judge: (
    payload: v.InferOutput<v.ObjectSchema<Entries, undefined>>,
    hearing: Hearing,
  ) => Ruling | Promise<Ruling>,
): Judge {
  const shape = v.object(entries);
  return (payload, hearing) => {
    const parsed = v.safeParse(shape, payload);
    return parsed.success ? judge(parsed.output, hearing) : { fault: "malformed" };
  };
}

export function gamemasterOnly(judge: Judge): Judge {
  return (payload, hearing) =>
    hearing.sender.isGM ? judge(payload, hearing) : { fault: "forbidden" };
}
