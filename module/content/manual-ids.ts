import { contentId } from "./content-id.ts";

export const MANUAL_ID = contentId("manual");

/** The id of a page of the manual, from its file's name: `first-battle`. */
export function manualPageId(key: string): string {
  return contentId(key.replaceAll("-", ""));
}
