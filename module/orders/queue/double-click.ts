let orderGiven = false;

export function noteOrderGiven(): void {
  orderGiven = true;
}

/**
 * A quick server answers between the two clicks of a double click, and the second would then be
 * a sound order of its own: it would end the next step too.
 */
export function ignoreSecondClicks(): void {
  const onClick = (event: MouseEvent): void => {
    const repeats = event.detail === 2 && orderGiven;
    orderGiven = false;
    if (!repeats || !(event.target as Element).closest(".maztica button")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener("click", onClick, { capture: true });
}
