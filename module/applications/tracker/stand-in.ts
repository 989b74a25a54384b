/** The part that tells the latest orders, of each tracker in which it is in sight. */
const inSight = new Set<Element>();

function note(latest: Element, isInSight: boolean): void {
  inSight[isInSight ? "add" : "delete"](latest);
  document.body.classList.toggle("mz-latest-in-sight", inSight.size > 0);
}

/**
 * A floating card hides the units beneath it, so the style sheet keeps a battle's cards off the map
 * while a tracker is telling the same. Gives the function that stops it.
 */
export function standInForCards(latest: Element): () => void {
  const observer = new IntersectionObserver(
    (entries) => note(latest, entries.at(-1)!.intersectionRatio >= 0.5),
    { threshold: 0.5 },
  );
  observer.observe(latest);
  return () => {
    observer.disconnect();
    note(latest, false);
  };
}
