import { LANGUAGES } from "../../content/catalogue.ts";
import { contentLanguage } from "../../content/packs.ts";
import { SYSTEM_ID } from "../../system.ts";

/** Each of our packs exists once per language, and a user needs only their own. */
export function hideOtherLanguages(directory: HTMLElement): void {
  for (const language of LANGUAGES.filter((other) => other !== contentLanguage())) {
    const packs = `[data-pack^="${SYSTEM_ID}."][data-pack$="-${language}"]`;
    for (const pack of directory.querySelectorAll(packs)) pack.closest("li")?.remove();
  }
}
