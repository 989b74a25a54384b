/** Our containers are drawn at this many dots to the inch, then scaled to the scene's pixels. */
export const DOTS = 64;

/** With fewer of the screen's pixels to the inch, a figure is a speck and no label can be read. */
export const FAR_INCH = 4;
