import * as v from "valibot";
import { text } from "../../rules/battle/order-fields.ts";
import { battleById } from "../battles.ts";
import type { RequestContext, RequestHandler, HandlerResult } from "../queue/kinds.ts";

type Payload<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** A handler that sees only payloads that fit its schema, without any field that it does not name. */
export function validated<const Entries extends v.ObjectEntries>(
  entries: Entries,
  handler: (
    payload: Payload<Entries>,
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

/** A GM's request about the running battle whose id is in `combat`. */
export function battleRequest<const Entries extends v.ObjectEntries>(
  entries: Entries,
  handler: (combat: CombatDoc, payload: Payload<Entries>) => HandlerResult,
): RequestHandler {
  return gamemasterOnly(
    validated<v.ObjectEntries>({ ...entries, combat: text }, (payload) => {
      const combat = battleById(payload.combat as string);
      return combat ? handler(combat, payload as Payload<Entries>) : { fault: "gone" };
    }),
  );
}
