import { t } from "../../i18n.ts";

/** A way into one of our windows from Foundry's own interface. */
export interface Launcher {
  /** A key under `MAZTICA`. */
  label: string;
  icon: string;
  open: () => unknown;
}

/** A button for a sidebar tab, which may be in a window of its own. */
export function launchButton(tab: HTMLElement, { label, icon, open }: Launcher): HTMLElement {
  const button = tab.ownerDocument.createElement("button");
  button.type = "button";
  button.innerHTML = `<i class="${icon}" aria-hidden="true"></i>`;
  button.append(t(label));
  button.addEventListener("click", () => void open());
  return button;
}

/** A button at the end of the token tools. Call it during `init`. */
export function registerTokenTool(
  name: string,
  { label, icon, open }: Launcher,
  { gmOnly = false }: { gmOnly?: boolean } = {},
): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens?.tools || (gmOnly && !game.user!.isGM)) return;
    tokens.tools[name] = {
      name,
      title: `MAZTICA.${label}`,
      icon,
      order: Object.keys(tokens.tools).length,
      button: true,
      onChange: () => void open(),
    };
  });
}

/** A button of this class at the top of a sidebar tab, unless an earlier drawing left one. */
export function addHeaderButton(tab: HTMLElement, className: string, launcher: Launcher): void {
  if (tab.querySelector(`.${className}`)) return;
  const button = Object.assign(launchButton(tab, launcher), { className });
  tab.querySelector(".header-actions")?.append(button);
}
