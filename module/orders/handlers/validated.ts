import * as v from "valibot";
import type { RequestContext, RequestHandler, HandlerResult } from "../queue/kinds.ts";

/** A judge that sees only payloads of the right shape, without any field that it does not name. */
export function validated<const Entries extends v.ObjectEntries>(
  entries: Entries,
  handler: (
    payload: v.InferOutput<v.ObjectSchema<Entries, undefined>>,
    context: RequestContext,
  ) => HandlerResult | Promise<HandlerResult>,
): RequestHandler {
  const schema = v.object(entries);
  return (payload, context) => {
    const parsed = v.safeParse(schema, payload);
    return parsed.success ? handler(parsed.output, context) : { fault: "malformed" };
  };
}

export function gamemasterOnly(handler: RequestHandler): RequestHandler {
  return (payload, context) =>
    context.sender.isGM ? handler(payload, context) : { fault: "forbidden" };
}
