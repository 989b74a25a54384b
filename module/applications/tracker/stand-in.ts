const inSight = new Set<Element>();

function note(part: Element, isInSight: boolean): void {
  inSight[isInSight ? "add" : "delete"](part);
  document.body.classList.toggle("mz-tracker-in-sight", inSight.size > 0);
}

/**
 * A floating card hides the units beneath it, so the style sheet keeps a battle's cards off the map
 * while a tracker is telling the same. `part` is one that is hidden when there is no battle.
 * Gives the function that stops it.
 */
export function standInForCards(part: Element): () => void {
  const observer = new IntersectionObserver(
    (entries) => note(part, entries.at(-1)!.intersectionRatio >= 0.5),
    { threshold: 0.5 },
  );
  observer.observe(part);
  return () => {
    observer.disconnect();
    note(part, false);
  };
}
