/** Notifications are HTML, and our sentences quote users' text. */
export function warn(text: string): void {
  ui.notifications?.warn(foundry.utils.escapeHTML(text), { console: false });
}

export function inform(text: string): void {
  ui.notifications?.info(foundry.utils.escapeHTML(text), { console: false });
}
