/** They press or scroll what has the focus; Foundry would pause the game, or move a token. */
const CONTROL_KEYS = /^( |Arrow\w+|Page\w+)$/;

/**
 * Foundry leaves the keys alone only in a field or a form, and anywhere else takes Tab to cycle
 * tokens. This keeps the tracker, the cards, the order bar and our other windows within reach.
 */
export function keepFocusedKeys(): void {
  // A button that was clicked keeps the focus, but then Space should still pause.
  let cameByKeyboard = false;
  document.body.addEventListener("focusin", ({ target }) => {
    cameByKeyboard = (target as Element).matches(":focus-visible");
  });
  document.body.addEventListener("keydown", (event) => {
    const isOurs = event.key === "Tab" || (cameByKeyboard && CONTROL_KEYS.test(event.key));
    if (isOurs && (event.target as Element).closest(".maztica")) event.stopPropagation();
  });
}
