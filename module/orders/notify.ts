/** Shows plain text. Foundry reads a notification as HTML, and names are users' text. */
export function warn(text: string): void {
  ui.notifications!.warn(foundry.utils.escapeHTML(text));
}

export function inform(text: string): void {
  ui.notifications!.info(foundry.utils.escapeHTML(text));
}
