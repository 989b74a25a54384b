import { LANGUAGES } from "../../content/catalogue.ts";
import { contentLanguage } from "../../content/packs.ts";
import { t } from "../../i18n.ts";
import { SYSTEM_ID } from "../../system.ts";

/** Each of our packs exists once per language, and a user needs only their own. */
export function hideOtherLanguages(directory: HTMLElement): void {
  for (const language of LANGUAGES.filter((other) => other !== contentLanguage())) {
    const packs = `[data-pack^="${SYSTEM_ID}."][data-pack$="-${language}"]`;
    for (const pack of directory.querySelectorAll(packs)) pack.closest("li")?.remove();
  }
}

export function addWelcomeButton(directory: HTMLElement, open: () => Promise<void>): void {
  if (directory.querySelector("[data-maztica-welcome]")) return;
  const button = directory.ownerDocument.createElement("button");
  button.type = "button";
  button.dataset.mazticaWelcome = "";
  button.innerHTML = `<i class="fa-solid fa-map" inert></i> `;
  button.append(t("Welcome.open"));
  button.addEventListener("click", () => void open());
  directory.querySelector(".header-actions")?.append(button);
}
