/** Our containers are drawn at this many dots to the inch, then scaled to the scene's pixels. */
export const DOTS = 64;
