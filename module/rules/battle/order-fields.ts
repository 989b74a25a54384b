import * as v from "valibot";
import { SIDE_IDS } from "../unit/record.ts";

export function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(between(min, max), v.integer());
}

export const text: v.GenericSchema<string> = v.pipe(v.string(), v.maxLength(500));
export const measure = between(-10_000, 10_000);
export const point = v.object({ x: measure, y: measure });
export const side = v.picklist(SIDE_IDS);
