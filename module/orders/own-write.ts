/** The option that our own writes carry, so that they are not taken for a user's drag or edit. */
export const OWN_WRITE = { mazticaOrder: true } as const;

export function isOwnWrite(options: object): boolean {
  return "mazticaOrder" in options;
}
