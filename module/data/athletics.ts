import type { Athletics } from "../rules/ball-game/athletics.ts";

/** The statistics of an athlete or hero; nothing for any other actor. */
export function athleticsOf(actor: { system: unknown } | null | undefined): Athletics | undefined {
  return (actor?.system as { athletics?: Athletics } | undefined)?.athletics;
}
